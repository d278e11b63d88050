#pragma once

#include <QWidget>

namespace skerry {

/// Fills the window while no project is open, with a button for each of the given actions.
QWidget* makeWelcomePage(const QList<QAction*>& actions);

} // namespace skerry
