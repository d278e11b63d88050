#pragma once

#include "plugins/terrain/runtime/Ground.h"
#include "runtime/draw/Mesh.h"

namespace skerry {

/// Gives a patch's mesh levels of detail in which each block of cells that is nearly flat and of one paint is a few
/// triangles. `corners` says which vertex stands at each corner of a cell; the edges of the patch stay as they are.
void addPatchLevels(Mesh& mesh, const Excerpt<uint32_t>& corners, const GroundScale& scale, int step);

} // namespace skerry
