#pragma once

#include "runtime/host/Menu.h"
#include "runtime/host/Options.h"

namespace skerry {

/// The page changes `options` in place, and then calls `changed`. Both references must outlive it.
Menu::PageMaker optionsPage(Menu& menu, Options& options, std::function<void()> changed, bool canFillScreen);

} // namespace skerry
