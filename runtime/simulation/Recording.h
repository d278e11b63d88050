#pragma once

#include "runtime/core/Hash.h"
#include "runtime/core/Result.h"
#include "runtime/simulation/Input.h"

#include <map>

namespace skerry {

/// The input of a run, with enough hashes to tell whether a replay is the same run.
struct Recording {
    static constexpr int mostTicks = 24 * 3600 * ticksPerSecond;

    QString level;
    uint64_t seed = 1;
    std::vector<TickInput> inputs{};
    std::map<int, Hash> hashes{}; ///< By the number of ticks run.
    bool isCutShort = false;      ///< The file had no end, as after a crash.

    static Result<Recording> load(const QString& path);
    static Result<Recording> parse(const QByteArray& bytes, const QString& path);

    /// JSON Lines: see docs/formats.md.
    QByteArray toBytes() const;

    bool operator==(const Recording&) const = default;
};

} // namespace skerry
