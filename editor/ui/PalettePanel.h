#pragma once

#include "editor/ui/Viewport.h"

#include <QListWidget>

namespace skerry {

/// Everything placeable that is not an asset: the plugins' entries and the project's prefabs.
/// Drag one into the viewport, or double-click it.
class PalettePanel : public QListWidget {
public:
    PalettePanel(Workbench& bench, Viewport& viewport);

    void refresh();

    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    void place(const QString& key, glm::vec3 position);

    Workbench& m_bench;
    Viewport& m_viewport;
    QList<AssetPath> m_prefabs;
};

} // namespace skerry
