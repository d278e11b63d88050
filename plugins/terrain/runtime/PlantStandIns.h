#pragma once

#include "runtime/scene/Model.h"

namespace skerry {

/// Cheap likenesses of a plant for the distance, made from its outline and colours.
struct PlantStandIns {
    MeshHandle turned;                     ///< As from a lathe. Null if the model is hardly dearer.
    MeshHandle card;                       ///< Flat, and facing +Z. Likewise.
    std::vector<Frame::Draw> unoutlined{}; ///< The model's own parts, with materials that get no outline.
};

PlantStandIns makeStandIns(const Model& model);

} // namespace skerry
