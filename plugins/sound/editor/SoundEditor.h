#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

void addSoundEditor(EditorRegistry& registry);

} // namespace skerry
