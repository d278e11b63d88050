#pragma once

#include "plugins/puzzle/runtime/Pattern.h"

#include <QString>

namespace skerry::puzzle {

struct Hint {
    enum class Advice : uint8_t { None, Place, TakeBack, Hopeless, Unknown };

    Advice advice = Advice::None;
    Piece piece{};

    /// For the player to read.
    QString text() const;

    void fields(auto& archive) { archive(advice, piece); }
};

/// The next step toward any solution that keeps the pieces that are laid; failing that, the first piece that spoilt it.
/// `known` is a solution to fall back on where that takes too long to find out.
Hint hintFor(const Pattern& pattern, const Pieces& laid, const Pieces& known);

} // namespace skerry::puzzle
