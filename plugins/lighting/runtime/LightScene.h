#pragma once

#include "plugins/lighting/runtime/LightSettings.h"
#include "runtime/scene/LitGround.h"
#include "runtime/scene/Stage.h"

namespace skerry::light {

/// One placed mesh that stands still.
struct Surface {
    Frame::Draw draw;
    Hash mesh{};
    Hash key{};        ///< Of the mesh, its place and its density: what a lightmap fits.
    float density = 0; ///< As a share of the level's; 0 for one that only casts shadows.
};

struct GroundSurface {
    std::shared_ptr<const LitGround> source;
    Hash content{};
    Hash key{}; ///< Of its place and density alone, so that its lightmap outlasts sculpting.
    float density = 1;
};

/// All of a level that its light depends on. It is quick to gather, and shares the meshes.
struct LightScene {
    LightScene(const Level& level, const Stage& stage);

    LightSettings settings;
    Lighting daylight;
    std::vector<PointLight> lamps;
    std::vector<Surface> surfaces;
    std::vector<GroundSurface> grounds;
    bool hasVoxels = false;

    std::vector<Occupant> occupants; ///< In the order of their hashes.
    Hash conditions{};               ///< Of the settings, the sun and the sky, which touch everything.
    Hash key{};
};

/// A frame that culls nothing in `bounds`.
Frame frameOver(const Bounds& bounds);

Hash hashOfMesh(const Mesh& mesh);
Hash hashOfLamp(const PointLight& lamp);

} // namespace skerry::light
