#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addCityRuntime(RuntimeRegistry& registry);

} // namespace skerry
