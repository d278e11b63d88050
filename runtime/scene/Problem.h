#pragma once

#include "runtime/core/Name.h"
#include "runtime/core/Result.h"

#include <algorithm>
#include <vector>

namespace skerry {

enum class Severity : uint8_t {
    Warning,
    Unwinnable, ///< The level can be played, but is not exported unless the designer insists.
    Error       ///< The level cannot be played.
};

struct Problem {
    Severity severity = Severity::Warning;
    EntityId entity; ///< The culprit, if there is one.
    Error error;
    QString code{};    ///< Names the kind of problem, and so the fix that the editor offers.
    QString subject{}; ///< Whatever that fix needs to know, such as a path.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Fails with the first problem that keeps the level from being played.
inline Status firstError(const Problems& problems)
{
    const auto found = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return found == problems.end() ? Status() : found->error;
}

} // namespace skerry
