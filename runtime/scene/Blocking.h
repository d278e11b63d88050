#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

/// The properties that say what a surface stands in the way of, for tables to share.
struct Blocking {
    bool blocksCharacters = true;
    bool blocksShots = true;
    bool blocksSight = true;
    bool blocksCamera = true;

    Blocks blocks() const
    {
        return Blocks()
            .setFlag(Block::Characters, blocksCharacters)
            .setFlag(Block::Paths, blocksCharacters)
            .setFlag(Block::Shots, blocksShots)
            .setFlag(Block::Sight, blocksSight)
            .setFlag(Block::Camera, blocksCamera);
    }

    template <typename T>
    static PropertyTable<T> addedTo(PropertyTable<T> table)
    {
        return table
            .flag("blocks_characters", &T::blocksCharacters,
                  Text::tr("Characters stand on it and stop at it, and it shapes the navmesh."))
            .flag("blocks_shots", &T::blocksShots, Text::tr("Shots and strikes do not pass through it."))
            .flag("blocks_sight", &T::blocksSight, Text::tr("Characters do not see through it."))
            .flag("blocks_camera", &T::blocksCamera, Text::tr("The camera stays in front of it."));
    }
};

} // namespace skerry
