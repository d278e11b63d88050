#pragma once

#include "editor/ui/ActionSet.h"
#include "editor/ui/Docks.h"
#include "editor/ui/OpenLevel.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace skerry {

class LogPanel;

/// Opens, saves and closes levels, asking the user whatever that needs asked. The menus add themselves to it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const EditorRegistry& registry, const GraphicsDriver& driver);
    ~MainWindow() override;

    /// An empty level name opens the start level. On failure the user is told, and what was open stays open.
    bool openProject(const QString& path, const QString& levelName = {});
    void newProject(const QString& templateName);
    void closeProject();
    bool save();
    void playRecording(const QString& path);

    /// Null while no project is open.
    OpenLevel* level() const { return m_level.get(); }
    bool isEditing() const { return m_level && m_level->player.state() == PlayController::State::Editing; }
    bool hasEditorCamera() const
    {
        return isEditing() || (m_level && m_level->player.game() && m_level->player.game()->hasSpectator());
    }

    const EditorRegistry& registry() const { return m_registry; }
    ActionSet& commands() { return m_commands; }
    Docks& docks() { return m_docks; }
    ToolSettings& toolSettings() { return m_toolSettings; }
    RenderWindow& renderWindow() const { return *m_renderWindow; }

    /// A value that is still being typed counts, as it would had the user clicked elsewhere.
    void finishTyping();

    void report(const QString& message);
    void reportFailure(const QString& title, const Error& error);

    /// Reports a failure, and says whether there was none.
    bool check(const QString& title, const Status& status);

Q_SIGNALS:
    void levelOpened();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void setLevel(std::unique_ptr<Workbench> bench);
    void followLevel();
    void followPlay();
    void showState();
    bool mayLeaveLevel();
    void followDisk();

    const EditorRegistry& m_registry;
    ActionSet m_commands;
    Docks m_docks;
    ToolSettings m_toolSettings;
    Speakers m_speakers;
    RenderWindow* m_renderWindow; ///< Its host owns it.
    QStackedWidget* m_pages;
    LogPanel* m_log;
    QLabel* m_hint;
    QByteArray m_hiddenLayout; ///< While the welcome page has the whole window.
    std::unique_ptr<OpenLevel> m_level;
};

} // namespace skerry
