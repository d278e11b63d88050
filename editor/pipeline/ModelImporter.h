#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry {

/// Reads a model together with its import settings, and takes in the materials and clips that they name.
Importer modelImporter();

} // namespace skerry
