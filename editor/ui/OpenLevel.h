#pragma once

#include "editor/ui/AssetTasks.h"
#include "editor/ui/Docks.h"
#include "editor/ui/PlayController.h"

namespace skerry {

class AssetsPanel;

/// All of the main window that belongs to one level, and is replaced when another is opened.
class OpenLevel {
public:
    /// Fills the docks with its panels.
    OpenLevel(std::unique_ptr<Workbench> workbench, QMainWindow& window, Docks& docks, RenderWindow& renderWindow,
              Speakers& speakers);
    ~OpenLevel();
    OpenLevel(const OpenLevel&) = delete;
    OpenLevel& operator=(const OpenLevel&) = delete;

    /// Picks up what other programs have done to the project's assets.
    void refreshFromDisk() const;

    const std::unique_ptr<Workbench> bench;
    Viewport viewport;
    PlayController player;
    AssetTasks tasks;

private:
    AssetsPanel* m_assetsPanel;
    QList<QWidget*> m_widgets;
};

} // namespace skerry
