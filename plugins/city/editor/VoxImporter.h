#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry::city {

Importer voxImporter();

} // namespace skerry::city
