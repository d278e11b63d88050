#pragma once

#include "plugins/puzzle/runtime/PatternAsset.h"
#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/scene/Sound.h"

namespace skerry::puzzle {

/// It stands on its position and faces +Z.
struct Board {
    AssetPath pattern{"kit/first.pattern.yaml"};
    float cellSize = 0.15F;
    bool pausesWorld = false;
    bool hints = true;
    AssetPath grabSound{"kit/piece_grab.ogg"};
    AssetPath turnSound{"kit/piece_turn.ogg"};
    AssetPath placeSound{"kit/piece_place.ogg"};
    AssetPath refuseSound{"kit/piece_refuse.ogg"};
    AssetPath solvedSound{"kit/puzzle_solved.ogg"};

    static PropertyTable<Board> table()
    {
        using Self = Board;
        return PropertyTable<Self>("puzzle_board", Text::tr("A fusion puzzle. Solving it fires puzzle_solved."))
            .asset("pattern", &Self::pattern, PatternAsset::kind,
                   Text::tr("What FUSION has to show, and the pieces for it."))
            .number("cell_size", &Self::cellSize, {0.04F, 1, "m"},
                    Text::tr("The side of a cell, which the whole board follows."))
            .flag("pauses_world", &Self::pausesWorld,
                  Text::tr("All else stands still while the player is at the board."))
            .flag("hints", &Self::hints, Text::tr("The player may ask for hints."))
            .group(Text::tr("Sounds"))
            .asset("grab_sound", &Self::grabSound, Sound::kind, Text::tr("Played when a piece is taken."))
            .asset("turn_sound", &Self::turnSound, Sound::kind, Text::tr("Played when a piece is turned or flipped."))
            .asset("place_sound", &Self::placeSound, Sound::kind, Text::tr("Played when a piece is put down."))
            .asset("refuse_sound", &Self::refuseSound, Sound::kind, Text::tr("Played when a piece does not fit."))
            .asset("solved_sound", &Self::solvedSound, Sound::kind, Text::tr("Played when the puzzle is solved."));
    }

    /// From the board's own space, whose unit is a cell.
    glm::mat4 toWorld(const glm::mat4& entityTransform) const
    {
        return entityTransform * glm::mat4(glm::mat3(cellSize));
    }
};

} // namespace skerry::puzzle
