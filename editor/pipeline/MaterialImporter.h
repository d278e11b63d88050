#pragma once

#include "editor/pipeline/ImportNotes.h"
#include "runtime/scene/MaterialAsset.h"

namespace skerry {

/// A texture that cannot be read is a warning, and gives the placeholder's colour.
Result<MaterialAsset::Data> readMaterialFile(const QString& path, ImportNotes& notes);

Importer materialImporter();

} // namespace skerry
