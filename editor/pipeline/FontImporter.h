#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry {

Importer fontImporter();

} // namespace skerry
