#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/physics/Footing.h"

namespace skerry::city {

/// The asset `NAME.voxel.yaml`.
struct VoxelMaterial {
    static constexpr auto kind = "voxel";

    glm::vec3 color{1};
    AssetPath texture{};
    glm::vec2 sheet{1, 1};
    int tile = 1;
    float textureSize = 2;
    float glow = 0;
    bool clearFromIndoors = false;
    float durability = 30;
    bool indestructible = false;
    AssetPath sound{"kit/crumble.ogg"};
    Footing surface = Footing::Stone;

    static PropertyTable<VoxelMaterial> table();
};

struct PaletteEntry {
    QString name;
    AssetPath material{"kit/concrete.voxel.yaml"};
    glm::vec3 tint{1};

    static PropertyTable<PaletteEntry> table();
};

/// The asset `NAME.palette.yaml`.
struct VoxelPalette {
    static constexpr auto kind = "palette";

    AssetPath base{};
    std::vector<PaletteEntry> entries{};

    static PropertyTable<VoxelPalette> table();
};

} // namespace skerry::city
