#pragma once

#include "editor/ui/PropertyEditor.h"

namespace skerry {

/// A button that shows the chosen asset, opens a grid of those of its kind, and takes one dropped from the browser.
PropertyEditor makeAssetEditor(const QString& kind, const Workbench& bench, const EditHandler& edited);

} // namespace skerry
