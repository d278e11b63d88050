#pragma once

#include "plugins/blockout/runtime/ShapeMesh.h"
#include "runtime/scene/Blocking.h"
#include "runtime/scene/MaterialAsset.h"
#include "runtime/scene/Scenery.h"

namespace skerry {

struct Blockout : Blocking {
    Shape shape = Shape::Box;
    glm::vec3 size{2};
    float riser = 0.25F;
    int sides = 24;
    glm::vec3 tint{1};
    AssetPath material;

    static PropertyTable<Blockout> table()
    {
        using Self = Blockout;
        return addedTo(
            PropertyTable<Self>("blockout", Text::tr("A plain, solid shape that stands on its entity."))
                .choice("shape", &Self::shape, {"box", "ramp", "stairs", "cylinder"},
                        Text::tr("Ramps and stairs rise the way that the entity faces."))
                .vector3("size", &Self::size, {0.01F, 10000, "m"}, Text::tr("Width, height and depth, before scale."))
                .number("riser", &Self::riser, {0.05F, 2, "m"}, Text::tr("Of stairs: the most that one step rises."))
                .integer("sides", &Self::sides, {3, 64}, Text::tr("Of a cylinder. From 12 on it is shaded as round."))
                .color("tint", &Self::tint, Text::tr("Multiplies the colour of the grid or the material."))
                .asset("material", &Self::material, MaterialAsset::kind,
                       Text::tr("Shown instead of the grid. At a tiling of 1 its texture covers a metre.")));
    }
};

std::shared_ptr<const Scenery> makeBlockoutScenery(const SceneryRequest& request);

} // namespace skerry
