#pragma once

#include "plugins/puzzle/runtime/Tetromino.h"
#include "runtime/core/Name.h"

namespace skerry::puzzle {

/// The pieces that a pattern offers, for both layers together.
struct Supply {
    static constexpr int mostOfKind = 999;

    bool isAny = true;
    std::array<int, kindCount> counts{}; ///< By kind; all 0 with `isAny`.

    /// Just these pieces.
    static Supply of(const Pieces& pieces);

    int& operator[](Kind kind) { return counts.at(static_cast<size_t>(kind)); }
    int operator[](Kind kind) const { return counts.at(static_cast<size_t>(kind)); }
    PieceCounts byShape() const;

    bool operator==(const Supply&) const = default;
    void fields(auto& archive) { archive(isAny, counts); }
};

/// What a board's FUSION grid has to show.
struct Pattern {
    glm::ivec2 size{6, 6};
    Layers layers{};
    Supply supply{};
    AssetPath picture{}; ///< Shown to the player in place of the cells.

    bool operator==(const Pattern&) const = default;
    void fields(auto& archive) { archive(size, layers, supply, picture); }
};

} // namespace skerry::puzzle
