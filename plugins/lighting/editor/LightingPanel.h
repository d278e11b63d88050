#pragma once

#include "plugins/lighting/editor/LightKeeper.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace skerry::light {

inline constexpr auto lightingDock = "lighting";

class LightingPanel : public QWidget {
public:
    explicit LightingPanel(Workbench& bench);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void refresh();
    void showAtlas(const LightBake* bake);
    void editSettings();

    Workbench& m_bench;
    LightKeeper& m_keeper;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QLabel* m_figures;
    QLabel* m_atlas;
    std::weak_ptr<const LightBake> m_pictured;
};

/// For the status bar: says how the light stands, and opens the dock.
QWidget* makeLightStatus(Workbench& bench);

} // namespace skerry::light
