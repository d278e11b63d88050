#pragma once

#include "editor/document/Recovery.h"
#include "editor/ui/AssetTasks.h"
#include "editor/ui/PlayController.h"

#include <QPointer>

namespace skerry {

class AssetsPanel;
class MainWindow;
class OutlinerPanel;

/// All of the main window that belongs to one level, and is replaced when another is opened.
class OpenLevel {
public:
    /// Fills the docks with its panels.
    OpenLevel(std::unique_ptr<Workbench> workbench, MainWindow& window, Speakers& speakers);
    ~OpenLevel();
    OpenLevel(const OpenLevel&) = delete;
    OpenLevel& operator=(const OpenLevel&) = delete;

    /// The one that edits go to: in play, the running game's.
    Document& document() const { return player.liveDocument() ? *player.liveDocument() : bench->document(); }

    /// By its name in the registry; empty for selecting and transforming.
    void setTool(const QString& name);
    const QString& toolName() const { return m_toolName; }

    void renameSelected() const;

    /// Where to keep, in the user's settings, what they have chosen for this level.
    QString settingsKey(const QString& name) const;

    /// Picks up what other programs have done to the project's assets.
    void refreshFromDisk() const;

    const std::unique_ptr<Workbench> bench;
    Recovery recovery;
    Viewport viewport;
    PlayController player;
    AssetTasks tasks;

private:
    void offerPluginDocks();
    void fillPluginDock(const QString& name);
    MainWindow& m_window;
    AssetsPanel* m_assetsPanel;
    OutlinerPanel* m_outliner;
    QList<QWidget*> m_widgets;
    QMap<QString, QWidget*> m_pluginPanels;
    QString m_toolName;
    QPointer<QWidget> m_toolPanel;
};

} // namespace skerry
