#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

/// The manual's page on components, as Markdown, made from their property tables.
QString componentReference(const RuntimeRegistry& registry);

} // namespace skerry
