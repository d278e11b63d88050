#pragma once

#include "editor/tools/NavMeshOverlay.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QTreeWidget;

namespace skerry {

/// The Navigation dock: how the bake stands, its islands, and what the overlay shows.
class NavigationPanel : public QWidget {
public:
    explicit NavigationPanel(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QCheckBox* makeSwitch(const QString& label, bool NavView::* member);
    QAction* windowAction(const QString& name) const;
    void editSettings();
    void showProgress();
    void showBake();
    void showIslands();

    Workbench& m_bench;
    QLabel* m_status;
    QProgressBar* m_progress;
    QComboBox* m_size;
    QCheckBox* m_overlay;
    QLabel* m_counts;
    QTreeWidget* m_islands;
    QTimer m_poll;
};

} // namespace skerry
