#pragma once

#include "runtime/core/Result.h"

#include <atomic>
#include <mutex>

namespace skerry {

/// The line between long work and whoever waits for it. Any thread may use it.
class Progress {
public:
    struct State {
        QString stage;
        int done = 0;
        int total = 0;
    };

    void begin(const QString& stage, int steps);
    void advance();
    State state() const;

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

    /// An error once the work is cancelled, so that it can return early.
    Status check() const;

private:
    mutable std::mutex m_mutex;
    State m_state;
    std::atomic<bool> m_cancelled = false;
};

/// Whether an error came from Progress::check(), and so is no news to the user.
bool isCancellation(const Error& error);

} // namespace skerry
