#pragma once

#include "editor/ui/PropertyEditor.h"

namespace skerry {

/// A form for each item of a list property, with buttons that add, remove and reorder them.
PropertyEditor makeListEditor(const Property& property, const Workbench& bench, const EditHandler& edited);

} // namespace skerry
