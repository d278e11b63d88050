#include "editor/ui/MainWindow.h"

#include "editor/pipeline/Templates.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/FormDialogs.h"
#include "editor/ui/LogPanel.h"
#include "editor/ui/Menus.h"
#include "editor/ui/WelcomePage.h"
#include "editor/ui/WindowHost.h"
#include "runtime/scene/FieldsYaml.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace skerry {

MainWindow::MainWindow(const EditorRegistry& registry, const GraphicsDriver& driver)
    : m_registry(registry), m_docks(*this, registry.docks), m_renderWindow(new RenderWindow(driver)),
      m_pages(new QStackedWidget), m_log(new LogPanel), m_hint(new QLabel)
{
    if (const auto snapping = parseFields(QSettings().value("snapping").toString().toUtf8(), typeOf<Snapping>()))
        m_toolSettings.snappingFields = *snapping;
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(m_hint, 1);
    for (const auto add : {addFileMenu, addEditMenus, addViewMenu, addToolsMenu, addGameMenu, addMainToolBar})
        add(*this);
    m_commands.follow([this] { showState(); });

    m_pages->addWidget(new WelcomePage([this](const QString& name) { newProject(name); },
                                       [this](const QString& folder) { openProject(folder); }, m_commands["open"]));
    m_pages->addWidget(new WindowHost(m_renderWindow));
    setCentralWidget(m_pages);
    m_docks.fill("log", m_log);
    m_docks.restoreLastLayout();
    setLevel(nullptr);

    // Queued, since it may close the level, and activation can come in the middle of anything.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &MainWindow::followDisk, Qt::QueuedConnection);
    m_log->add(Text::tr("Drawing with %1").arg(driver.name));
}

MainWindow::~MainWindow()
{
    // The history's last signals would reach a window that is half gone.
    if (m_level)
        m_level->bench->document().history().disconnect(this);
}

void MainWindow::setLevel(std::unique_ptr<Workbench> bench)
{
    if (m_level)
        m_level->bench->document().history().disconnect(this);
    m_level.reset();
    if (bench) {
        if (!m_hiddenLayout.isEmpty())
            restoreState(std::exchange(m_hiddenLayout, {}));
        m_level = std::make_unique<OpenLevel>(std::move(bench), *this, m_speakers);
        followLevel();
        followPlay();
        Q_EMIT levelOpened();
    } else if (m_hiddenLayout.isEmpty()) {
        m_hiddenLayout = saveState();
        for (QDockWidget* dock : m_docks.all())
            dock->hide();
    }
    m_pages->setCurrentIndex(m_level ? 1 : 0);
    m_pages->currentWidget()->setFocus();
    m_commands.update();
}

bool MainWindow::openProject(const QString& path, const QString& levelName)
{
    if (!mayLeaveLevel())
        return false;
    auto bench = Workbench::open(path, levelName, m_registry);
    if (!bench) {
        reportFailure(Text::tr("Not Opened"), bench.error());
        return false;
    }
    const QString file = (*bench)->document().file().path();
    const auto abandoned = Recovery::findAbandoned(file);
    const int answer =
        !abandoned ? 1
                   : ask(this, Text::tr("Unsaved Work"),
                         Text::tr("Skerry stopped before the changes to '%1' were saved. They were kept up to %2.")
                             .arg((*bench)->levelName(),
                                  QLocale().toString(QFileInfo(*abandoned).lastModified(), QLocale::ShortFormat)),
                         {Text::tr("Restore"), Text::tr("Discard")});
    if (answer < 0)
        return false;

    noteRecentProject((*bench)->project().folder());
    setLevel(*std::move(bench));
    m_log->add(Text::tr("Opened %1").arg(file));
    if (answer == 0)
        check(Text::tr("Not Restored"), m_level->recovery.restore(*abandoned));
    else if (abandoned)
        QFile::remove(*abandoned);
    return true;
}

void MainWindow::newProject(const QString& templateName)
{
    const auto choice = askForNewProject(this, templateName);
    if (!choice)
        return;
    if (const auto project = createProject(choice->folder, choice->templateName))
        openProject(project->folder());
    else
        reportFailure(Text::tr("Not Created"), project.error());
}

void MainWindow::closeProject()
{
    if (mayLeaveLevel())
        setLevel(nullptr);
}

void MainWindow::followLevel()
{
    Workbench& bench = *m_level->bench;
    const auto update = [this] { m_commands.update(); };
    connect(&bench.document().history(), &QUndoStack::indexChanged, this, update);
    connect(&bench.document().history(), &QUndoStack::cleanChanged, this, update);
    connect(&bench.document(), &Document::selectionChanged, this, update);
    connect(&bench, &Workbench::problemsChanged, this, update);
    connect(&bench, &Workbench::navMeshBaked, this, [this](const NavBake& bake) {
        if (bake.tilesBaked > 0)
            m_log->add(bake.summary());
        if (bake.tilesBaked > 0 && m_commands["navigation"]->isChecked())
            statusBar()->showMessage(bake.summary(), 6000);
    });
    connect(&m_level->recovery, &Recovery::failed, this, [this](const Error& error) {
        report(Text::tr("Unsaved work cannot be kept against a crash. %1").arg(error.toString()));
    });
    connect(&m_level->tasks, &AssetTasks::done, this, &MainWindow::report);
    connect(&m_level->tasks, &AssetTasks::failed, this, &MainWindow::reportFailure);
}

void MainWindow::followPlay()
{
    const PlayController* player = &m_level->player;
    connect(player, &PlayController::ended, this,
            [this](const Answer& answer, const std::vector<TunedProperty>& tuned) {
                report(answer.text);
                if (m_docks["live"].isVisible())
                    m_docks["outliner"].raise();
                if (!tuned.empty())
                    offerToKeep(this, *m_level->bench, tuned);
            });
    connect(player, &PlayController::refused, this, [this](const Error& error) {
        m_docks.bringUp("problems");
        reportFailure(Text::tr("Cannot Play"), error);
    });
    connect(player, &PlayController::stateChanged, this, [this, player] {
        m_commands.update();
        if (player->state() != PlayController::State::Playing)
            return;
        statusBar()->clearMessage();
        m_pages->currentWidget()->setFocus();
        if (player->game()->hasSpectator())
            m_docks["live"].raise();
    });
    connect(player, &PlayController::tuned, this, [this] { m_commands.update(); });
}

void MainWindow::showState()
{
    if (!m_level) {
        setWindowTitle("Skerry");
        m_hint->clear();
        return;
    }
    const Workbench& bench = *m_level->bench;
    setWindowTitle(QString("%1[*] — %2 — Skerry").arg(bench.levelName(), bench.project().title()));
    setWindowModified(bench.document().isModified());
    m_docks["problems"].setWindowTitle(
        bench.problems().empty() ? Text::tr("Problems") : Text::tr("Problems (%1)").arg(bench.problems().size()));
    if (isEditing())
        m_hint->setText(m_level->viewport.tool().hint());
    else if (hasEditorCamera())
        m_hint->setText(Text::tr("Click a character to inspect it   ·   F7: enter the player, or the selected "
                                 "character   ·   Shift+F5: stop"));
    else
        m_hint->setText(Text::tr("Esc: pause and free the mouse   ·   F7: leave the body   ·   Shift+F5: stop"));
}

/// A level with no unsaved changes follows its file, as after a `git pull`. One with changes asks when it is saved.
void MainWindow::followDisk()
{
    if (!isEditing() || QGuiApplication::applicationState() != Qt::ApplicationActive ||
        QApplication::activeModalWidget())
        return;
    const Workbench& bench = *m_level->bench;
    if (bench.document().isModified() || !bench.document().isChangedOnDisk()) {
        m_level->refreshFromDisk();
        return;
    }
    auto reopened = Workbench::open(bench.project().folder(), bench.levelName(), m_registry);
    if (!reopened) {
        report(reopened.error().toString());
        return;
    }
    const EditorCamera camera = m_level->viewport.camera();
    setLevel(*std::move(reopened));
    m_level->viewport.moveCamera([&](EditorCamera& own) { own = camera; });
    report(Text::tr("Another program changed the level, so it was read again."));
}

void MainWindow::playRecording(const QString& path)
{
    const auto recording = Recording::load(path);
    if (!recording)
        reportFailure(Text::tr("Cannot Play"), recording.error());
    else if (recording->level == m_level->bench->levelName() ||
             openProject(m_level->bench->project().folder(), recording->level))
        m_level->player.play({.replay = *recording});
}

void MainWindow::finishTyping()
{
    if (QWidget* typing = QApplication::focusWidget(); typing && typing != m_pages->currentWidget()) {
        typing->clearFocus();
        typing->setFocus();
    }
}

bool MainWindow::save()
{
    finishTyping();
    Document& document = m_level->bench->document();
    const QString name = QFileInfo(document.file().path()).fileName();
    const QString question = Text::tr("Another program has changed %1, or its tiles or prefabs, since it was opened. "
                                      "Saving replaces those changes.")
                                 .arg(name);
    if (document.isChangedOnDisk() &&
        ask(this, Text::tr("Changed on Disk"), question, {Text::tr("Do Not Save"), Text::tr("Replace")}) != 1)
        return false;
    if (!check(Text::tr("Not Saved"), document.save(Document::IfChangedOnDisk::Overwrite)))
        return false;
    report(Text::tr("Saved %1").arg(name));
    return true;
}

bool MainWindow::mayLeaveLevel()
{
    finishTyping();
    if (!m_level || !m_level->bench->document().isModified())
        return true;
    const int answer =
        ask(this, Text::tr("Unsaved Changes"), Text::tr("Save the changes to '%1'?").arg(m_level->bench->levelName()),
            {Text::tr("Save"), Text::tr("Discard")});
    return answer == 1 || (answer == 0 && save());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveLevel());
    if (!event->isAccepted())
        return;
    if (m_level)
        m_docks.rememberLastLayout();
    QSettings().setValue("snapping", QString::fromUtf8(writeFields(m_toolSettings.snappingFields, typeOf<Snapping>())));
}

void MainWindow::report(const QString& message)
{
    m_log->add(message);
    statusBar()->showMessage(message, 6000);
}

void MainWindow::reportFailure(const QString& title, const Error& error)
{
    report(error.toString());
    if (!isCancellation(error))
        showError(this, title, error);
}

bool MainWindow::check(const QString& title, const Status& status)
{
    if (!status)
        reportFailure(title, status.error());
    return bool(status);
}

} // namespace skerry
