#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addCharactersRuntime(RuntimeRegistry& registry);

} // namespace skerry
