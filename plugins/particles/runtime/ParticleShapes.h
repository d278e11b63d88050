#pragma once

#include "plugins/particles/runtime/Effect.h"
#include "runtime/draw/Mesh.h"

namespace skerry {

/// About 1 across. Flat shapes face +Z, but for the ripple, which is level; a spark points along +Z.
const MeshHandle& meshOf(ParticleShape shape);

} // namespace skerry
