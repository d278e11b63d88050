#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

void addPickupsRuntime(RuntimeRegistry& registry);

} // namespace skerry
