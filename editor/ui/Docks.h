#pragma once

#include "editor/pipeline/EditorRegistry.h"

#include <QDockWidget>
#include <QMap>

class QMenu;

namespace skerry {

/// The main window's docks, by name, and their layouts. The last one is remembered from one launch to the next.
class Docks {
public:
    Docks(QMainWindow& window, const QMap<QString, DockEntry>& pluginDocks);

    QDockWidget& operator[](const QString& name) const { return *m_docks.value(name); }
    QList<QDockWidget*> all() const { return m_docks.values(); }

    /// The dock shows the panel until that is deleted.
    void fill(const QString& name, QWidget* panel) const;
    void bringUp(const QString& name) const;

    void resetLayout();
    void restoreLastLayout();
    void rememberLastLayout() const;

    static QStringList savedLayouts();
    void saveLayout(const QString& name) const;
    void loadLayout(const QString& name);
    static void deleteLayout(const QString& name);

private:
    void resetPluginDock(const QString& name, const QString& neighbour);

    QMainWindow& m_window;
    const QMap<QString, DockEntry>& m_pluginDocks;
    QMap<QString, QDockWidget*> m_docks;
};

} // namespace skerry
