#pragma once

#include "plugins/terrain/runtime/Terrain.h"
#include "runtime/draw/Material.h"
#include "runtime/scene/AssetStore.h"

namespace skerry {

/// Shows the layers on the meshes of makePatchMesh(). Its shader changes only with which layers there are.
MaterialHandle makeGroundMaterial(const std::vector<GroundLayer>& layers, const AssetStore& assets);

} // namespace skerry
