#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry {

/// For a kind of asset that is one property table.
Importer tableImporter(const AssetKind& kind);

} // namespace skerry
