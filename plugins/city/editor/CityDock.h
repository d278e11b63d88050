#pragma once

#include "editor/document/Workbench.h"

namespace skerry::city {

/// The plan of the current city, its sliders, its lots, and the cut through its floors.
QWidget* makeCityDock(Workbench& bench, PlayController& play);

} // namespace skerry::city
