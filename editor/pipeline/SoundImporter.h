#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry {

Importer soundImporter();

} // namespace skerry
