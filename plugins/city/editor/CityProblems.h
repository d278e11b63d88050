#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry::city {

/// Settings that cannot work, damaged hand edits, and entities that a city has left buried or floating; with fixes.
void addCityChecks(EditorRegistry& registry);

} // namespace skerry::city
