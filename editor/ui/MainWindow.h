#pragma once

#include "editor/ui/OpenLevel.h"
#include "editor/ui/WindowActions.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace skerry {

class LogPanel;

/// Ties the actions to the open level, and asks the user whatever they need asked.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const EditorRegistry& registry, const GraphicsDriver& driver);
    ~MainWindow() override;

    /// An empty level name opens the start level. On failure the user is told, and what was open stays open.
    bool openProject(const QString& path, const QString& levelName = {});
    void playRecording(const QString& path);

    /// Null while no project is open.
    OpenLevel* level() const { return m_level.get(); }
    RenderWindow& renderWindow() const { return *m_renderWindow; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void connectFileActions();
    void connectLevelActions();
    void fillAddMenu();
    void followLevel();
    void updateActions();

    void newProject();
    void newLevel();
    bool save();
    bool mayLeaveLevel();
    void exportGame();
    void finishTyping();

    void report(const QString& message);
    void reportFailure(const QString& title, const Error& error);

    const EditorRegistry& m_registry;
    WindowActions m_actions;
    Docks m_docks;
    Speakers m_speakers;
    RenderWindow* m_renderWindow; ///< Its container owns it.
    QStackedWidget* m_pages;
    LogPanel* m_log;
    QLabel* m_hint;
    std::unique_ptr<OpenLevel> m_level;
};

} // namespace skerry
