#pragma once

#include "runtime/core/Progress.h"

#include <cstdint>

namespace skerry::puzzle {

/// How long a search may go on. It counts steps and not time, so that an answer is the same on every machine.
class Effort {
public:
    /// Steps that take about a millisecond.
    static constexpr int64_t millisecond = 200'000;

    explicit Effort(int64_t steps, const Progress* progress = nullptr) : m_left(steps), m_progress(progress) {}

    /// Whether the work may go on.
    bool spend(int64_t steps)
    {
        m_left -= steps;
        return !isSpent();
    }

    bool isSpent() const { return m_left < 0 || (m_progress && m_progress->isCancelled()); }

    /// Runs `work` with an effort of its own of at most so many of these steps.
    auto lend(int64_t steps, auto work)
    {
        const int64_t lent = steps < m_left ? steps : m_left;
        Effort part(lent, m_progress);
        auto result = work(part);
        m_left -= lent - part.m_left;
        return result;
    }

private:
    int64_t m_left;
    const Progress* m_progress;
};

} // namespace skerry::puzzle
