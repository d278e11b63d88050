#pragma once

#include <QDockWidget>

class QMenu;

namespace skerry {

/// The main window's docks, and their layout, which is remembered from one launch to the next.
class Docks {
public:
    Docks(QMainWindow& window, QMenu& toggles);

    void resetLayout();
    void restoreLayout();
    void rememberLayout() const;

    QDockWidget* outliner;
    QDockWidget* inspector;
    QDockWidget* assets;
    QDockWidget* problems;
    QDockWidget* log;

private:
    QMainWindow& m_window;
};

} // namespace skerry
