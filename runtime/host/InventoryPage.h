#pragma once

#include "runtime/host/MenuPage.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// What the player wears and carries. `run` must carry out a command at once.
MenuPage inventoryPage(const World& world, const std::function<void(const Command&)>& run);

} // namespace skerry
