#pragma once

#include "plugins/puzzle/editor/Difficulty.h"
#include "plugins/puzzle/editor/Obstacle.h"

#include <functional>

namespace skerry::puzzle {

/// All that the solver can say of a pattern. What it has not found out is left empty.
struct Analysis {
    Solution solution{};
    std::optional<Obstacle> obstacle{};
    std::optional<float> takeBacks{};
    std::optional<QString> count{};
    bool isCounting = false; ///< Whether a count was asked for.

    /// Such as "Solvable in 117 ways · Easy". While it `isRunning`, what is missing may yet come.
    QString summary(bool isRunning) const;
};

enum class Counting : uint8_t { No, Yes };

/// `report` hears of the verdict before the count is begun.
Analysis analyse(const Pattern& pattern, Counting counting, Effort& effort,
                 const std::function<void(const Analysis&)>& report = {});

} // namespace skerry::puzzle
