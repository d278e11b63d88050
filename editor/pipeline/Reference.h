#pragma once

#include "runtime/scene/Level.h"

namespace skerry {

/// The manual's page on components, as Markdown, made from their property tables.
QString componentReference(const ComponentCatalog& catalog);

} // namespace skerry
