#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addCityEditor(EditorRegistry& registry);

} // namespace skerry
