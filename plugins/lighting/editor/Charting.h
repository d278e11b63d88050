#pragma once

#include "plugins/lighting/runtime/LightBake.h"

namespace skerry::light {

inline constexpr int widestLightmap = 2048;

/// `scale` is the texels for each unit along the mesh's axes; less is taken where the charts would not fit. Nothing if
/// the mesh has too many pieces for any scale.
std::optional<Charts> makeCharts(const Mesh& mesh, glm::vec3 scale);

} // namespace skerry::light
