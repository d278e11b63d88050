#pragma once

#include "editor/ui/ActionSet.h"

namespace skerry {

/// Finds any command by typing a few letters of it, and runs it.
void showCommandPalette(QWidget* parent, const ActionSet& actions);

void showShortcutEditor(QWidget* parent, const ActionSet& actions);

} // namespace skerry
