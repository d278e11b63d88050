#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addParticlesEditor(EditorRegistry& registry);

} // namespace skerry
