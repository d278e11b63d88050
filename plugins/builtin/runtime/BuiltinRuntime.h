#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

/// The runtime with every built-in plugin.
RuntimeRegistry builtinRuntime();

} // namespace skerry
