#pragma once

#include "plugins/terrain/runtime/Ground.h"
#include "runtime/scene/GroundPad.h"

namespace skerry {

/// The pads at heights that a terrain can reach, carried into its space.
std::vector<GroundPad> padsOver(const std::vector<GroundPad>& pads, const glm::mat4& toWorld, const Terrain& terrain);

/// All the samples that a pad can change.
Area areaOf(const GroundPad& pad, const GroundScale& scale);

/// Levels the samples of one tile to a pad's edge, and takes away the ground and the plants inside it.
void layPad(const GroundPad& pad, glm::ivec2 tile, Ground& ground);

} // namespace skerry
