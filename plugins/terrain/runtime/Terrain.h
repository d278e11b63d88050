#pragma once

#include "plugins/terrain/runtime/Heightmap.h"
#include "runtime/scene/Scenery.h"

namespace skerry {

struct Terrain {
    AssetPath heightmap;
    glm::vec2 size{256, 256};
    float height = 40;
    float base = 0;

    static PropertyTable<Terrain> table()
    {
        using Self = Terrain;
        return PropertyTable<Self>("terrain", Text::tr("Ground from a heightmap, centred on its entity."))
            .asset("heightmap", &Self::heightmap, Heightmap::kind,
                   Text::tr("A PNG or a square R16 file. Its top edge lies toward -Z."))
            .vector2("size", &Self::size, {1, 20000, "m"}, Text::tr("Along X and Z."))
            .number("height", &Self::height, {0.01F, 10000, "m"}, Text::tr("From black to white in the heightmap."))
            .number("base", &Self::base, {-10000, 10000, "m"}, Text::tr("The height of black, above the entity."));
    }
};

std::shared_ptr<const Scenery> makeTerrainScenery(const SceneryRequest& request);

} // namespace skerry
