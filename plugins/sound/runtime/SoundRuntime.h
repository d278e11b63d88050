#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addSoundRuntime(RuntimeRegistry& registry);

} // namespace skerry
