#pragma once

#include "runtime/core/Hash.h"
#include "runtime/navigation/Leap.h"
#include "runtime/navigation/NavSettings.h"

namespace skerry {

struct NavTile {
    glm::ivec2 position{};
    Hash key{};
    Bounds probed{}; ///< What the search for jumps read beyond the tile, and the revision of that.
    Hash probedKey{};
    std::vector<QByteArray> data{}; ///< Detour's bytes by agent size; empty where nothing is walkable.

    std::pair<int, int> order() const { return {position.y, position.x}; }

    void fields(auto& archive) { archive(position, key, probed, probedKey, data); }
};

/// A bake, as it is cached.
struct NavTiles {
    Hash key{}; ///< Of the plan that it was baked from.
    float tileSize = 0;
    std::vector<AgentSize> sizes{};
    Agility jumper{};
    Bounds area{};
    std::vector<NavTile> tiles{}; ///< Row by row.

    const NavTile* find(glm::ivec2 position) const
    {
        const auto found = std::ranges::lower_bound(tiles, std::pair(position.y, position.x), {}, &NavTile::order);
        return found != tiles.end() && found->position == position ? &*found : nullptr;
    }

    void fields(auto& archive) { archive(key, tileSize, sizes, jumper, area, tiles); }
};

} // namespace skerry
