#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry::city {

/// The plan, under a city's form in the inspector.
Preview makeCityPreview(const Workbench& bench, const Preview::Edit& edit);

} // namespace skerry::city
