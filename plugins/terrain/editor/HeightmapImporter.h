#pragma once

#include "editor/pipeline/Importer.h"
#include "plugins/terrain/runtime/Heightmap.h"

namespace skerry {

Importer heightmapImporter();

/// The `size` and `height` that a heightmap is given unless the designer says otherwise.
Fields suggestedExtent(const Heightmap& heightmap);

/// A terrain of that extent whose ground passes through its entity, so that nothing at the origin is buried.
Entity terrainOf(const AssetPath& path, const Heightmap& heightmap, Fields extent);

} // namespace skerry
