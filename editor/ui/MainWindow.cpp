#include "editor/ui/MainWindow.h"

#include "editor/pipeline/Templates.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/LogPanel.h"
#include "editor/ui/Theme.h"
#include "editor/ui/WelcomePage.h"
#include "editor/ui/WindowHost.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace skerry {

using PlayState = PlayController::State;

MainWindow::MainWindow(const EditorRegistry& registry, const GraphicsDriver& driver)
    : m_registry(registry), m_actions(*this), m_docks(*this, *m_actions.docksMenu),
      m_renderWindow(new RenderWindow(driver)), m_pages(new QStackedWidget), m_log(new LogPanel), m_hint(new QLabel)
{
    m_pages->addWidget(makeWelcomePage({m_actions.newProject, m_actions.openProject}));
    m_pages->addWidget(new WindowHost(m_renderWindow));
    setCentralWidget(m_pages);
    m_docks.log->widget()->layout()->addWidget(m_log);
    statusBar()->addWidget(m_hint);
    m_docks.restoreLayout();

    connectFileActions();
    connectLevelActions();
    fillAddMenu();
    updateActions();
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (m_level && state == Qt::ApplicationActive && m_level->player.state() == PlayState::Editing)
            m_level->refreshFromDisk();
    });
    m_log->add(Text::tr("Drawing with %1").arg(driver.name));
}

MainWindow::~MainWindow()
{
    // The history's last signals would reach a window that is half gone.
    if (m_level)
        m_level->bench->document().history().disconnect(this);
}

void MainWindow::connectFileActions()
{
    connect(m_actions.newProject, &QAction::triggered, this, &MainWindow::newProject);
    connect(m_actions.openProject, &QAction::triggered, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, Text::tr("Open Project"), {}, Text::tr("Skerry project (project.yaml)"));
        if (!path.isEmpty())
            openProject(path);
    });
    connect(m_actions.newLevel, &QAction::triggered, this, &MainWindow::newLevel);
    connect(m_actions.levelsMenu, &QMenu::aboutToShow, this, [this] {
        m_actions.levelsMenu->clear();
        const Project& project = m_level->bench->project();
        for (const QString& name : project.levelNames())
            m_actions.levelsMenu->addAction(QString(name).replace('&', "&&"), this,
                                            [this, name, folder = project.folder()] { openProject(folder, name); });
    });
    connect(m_actions.save, &QAction::triggered, this, &MainWindow::save);
    connect(m_actions.import, &QAction::triggered, this, [this] {
        if (const QStringList files =
                QFileDialog::getOpenFileNames(this, Text::tr("Import"), {}, m_level->tasks.importFilter());
            !files.isEmpty())
            m_level->tasks.import(files);
    });
    connect(m_actions.exportGame, &QAction::triggered, this, &MainWindow::exportGame);
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(m_actions.resetLayout, &QAction::triggered, this, [this] { m_docks.resetLayout(); });
}

void MainWindow::connectLevelActions()
{
    connect(m_actions.undo, &QAction::triggered, this, [this] { m_level->bench->document().history().undo(); });
    connect(m_actions.redo, &QAction::triggered, this, [this] { m_level->bench->document().history().redo(); });
    connect(m_actions.remove, &QAction::triggered, this, [this] {
        Document& document = m_level->bench->document();
        Transaction transaction(document, Text::tr("Delete"));
        transaction.remove(document.selection());
        transaction.commit();
    });
    connect(m_actions.frame, &QAction::triggered, this, [this] { m_level->viewport.frameSelection(); });
    connect(m_actions.showNavMesh, &QAction::toggled, this,
            [this](bool isOn) { m_level->viewport.setNavMeshShown(isOn); });
    connect(m_actions.bake, &QAction::triggered, this, [this] {
        m_actions.showNavMesh->setChecked(true);
        m_level->bench->prepare(Reload::IfChanged, Rebake::All);
    });

    connect(m_actions.play, &QAction::triggered, this, [this] {
        finishTyping();
        if (GameView* game = m_level->player.game())
            game->setPaused(false);
        m_level->player.play();
    });
    connect(m_actions.pause, &QAction::triggered, this, [this](bool isOn) { m_level->player.game()->setPaused(isOn); });
    connect(m_actions.stop, &QAction::triggered, this, [this] { m_level->player.stop(); });
    connect(m_actions.playRecording, &QAction::triggered, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, Text::tr("Play Recording")); !path.isEmpty())
            playRecording(path);
    });
}

void MainWindow::fillAddMenu()
{
    for (const auto& [group, entries] : m_registry.palette.asKeyValueRange()) {
        m_actions.addMenu->addSection(group);
        for (const auto& [label, entity] : entries.asKeyValueRange()) {
            const auto place = [this, added = entity] { m_level->viewport.place(added); };
            m_actions.addMenu->addAction(icon(entity.components.keys().value(0)), label, this, place)
                ->setObjectName("add " + label);
        }
    }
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
    if (m_level)
        m_level->bench->document().history().disconnect(this);
    m_level.reset();
    m_level = std::make_unique<OpenLevel>(*std::move(bench), *this, m_docks, *m_renderWindow, m_speakers);
    followLevel();
    m_pages->setCurrentIndex(1);
    m_log->add(Text::tr("Opened %1").arg(m_level->bench->document().file().path()));
    return true;
}

void MainWindow::followLevel()
{
    Workbench& bench = *m_level->bench;
    m_level->viewport.setNavMeshShown(m_actions.showNavMesh->isChecked());
    connect(&bench.document().history(), &QUndoStack::indexChanged, this, &MainWindow::updateActions);
    connect(&bench.document().history(), &QUndoStack::cleanChanged, this, &MainWindow::updateActions);
    connect(&bench.document(), &Document::selectionChanged, this, &MainWindow::updateActions);
    connect(&bench, &Workbench::problemsChanged, this, &MainWindow::updateActions);
    connect(&bench, &Workbench::navMeshBaked, this, [this](const NavBake& bake) {
        if (bake.tilesBaked > 0)
            report(bake.summary());
    });
    connect(&m_level->tasks, &AssetTasks::done, this, &MainWindow::report);
    connect(&m_level->tasks, &AssetTasks::failed, this, &MainWindow::reportFailure);

    connect(&m_level->player, &PlayController::ended, this, [this](const Answer& answer) { report(answer.text); });
    connect(&m_level->player, &PlayController::refused, this, [this](const Error& error) {
        m_docks.problems->raise();
        reportFailure(Text::tr("Cannot Play"), error);
    });
    connect(&m_level->player, &PlayController::stateChanged, this, [this] {
        updateActions();
        if (m_level->player.state() == PlayState::Playing) {
            statusBar()->clearMessage();
            m_pages->currentWidget()->setFocus();
        }
    });
    updateActions();
}

void MainWindow::updateActions()
{
    const PlayState state = m_level ? m_level->player.state() : PlayState::Editing;
    const bool isEditing = m_level && state == PlayState::Editing;
    for (QAction* action :
         {m_actions.newLevel, m_actions.levelsMenu->menuAction(), m_actions.import, m_actions.exportGame,
          m_actions.undo, m_actions.redo, m_actions.remove, m_actions.addMenu->menuAction(), m_actions.frame,
          m_actions.showNavMesh, m_actions.bake, m_actions.playRecording})
        action->setEnabled(isEditing);
    m_actions.save->setEnabled(m_level != nullptr);
    m_actions.play->setEnabled(isEditing || state == PlayState::Paused);
    m_actions.pause->setEnabled(state >= PlayState::Playing);
    m_actions.pause->setChecked(state == PlayState::Paused);
    m_actions.stop->setEnabled(state != PlayState::Editing);
    if (!m_level) {
        setWindowTitle("Skerry");
        return;
    }

    Workbench& bench = *m_level->bench;
    const QUndoStack& history = bench.document().history();
    m_actions.undo->setEnabled(isEditing && history.canUndo());
    m_actions.redo->setEnabled(isEditing && history.canRedo());
    m_actions.undo->setText(Text::tr("Undo %1").arg(history.undoText().replace('&', "&&")));
    m_actions.redo->setText(Text::tr("Redo %1").arg(history.redoText().replace('&', "&&")));
    m_actions.remove->setEnabled(isEditing && !bench.document().selection().isEmpty());
    setWindowTitle(QString("%1[*] — %2 — Skerry").arg(bench.levelName(), bench.project().title()));
    setWindowModified(bench.document().isModified());
    m_docks.problems->setWindowTitle(bench.problems().empty() ? Text::tr("Problems")
                                                              : Text::tr("Problems (%1)").arg(bench.problems().size()));
    m_hint->setText(isEditing ? Text::tr("Click: select   ·   Right drag + WASD, Q, E: fly   ·   Middle drag: orbit, "
                                         "with Shift: pan   ·   Wheel: zoom   ·   F: frame")
                              : Text::tr("Esc: pause and free the mouse   ·   Shift+F5: stop"));
}

void MainWindow::playRecording(const QString& path)
{
    const auto recording = Recording::load(path);
    if (!recording)
        reportFailure(Text::tr("Cannot Play"), recording.error());
    else if (recording->level == m_level->bench->levelName() ||
             openProject(m_level->bench->project().folder(), recording->level))
        m_level->player.play(*recording);
}

void MainWindow::newProject()
{
    const auto choice = askForNewProject(this);
    if (!choice)
        return;
    if (const auto project = createProject(choice->folder, choice->templateName))
        openProject(project->folder());
    else
        reportFailure(Text::tr("Not Created"), project.error());
}

void MainWindow::newLevel()
{
    const QString name = QInputDialog::getText(this, Text::tr("New Level"), Text::tr("Name")).trimmed();
    if (name.isEmpty())
        return;
    const Project project = m_level->bench->project();
    if (const Status status = createLevel(project, name, defaultTemplate))
        openProject(project.folder(), name);
    else
        reportFailure(Text::tr("Not Created"), status.error());
}

/// A value that is still being typed counts, as it would had the user clicked elsewhere.
void MainWindow::finishTyping()
{
    if (QWidget* typing = QApplication::focusWidget(); typing && m_docks.inspector->isAncestorOf(typing)) {
        typing->clearFocus();
        typing->setFocus();
    }
}

bool MainWindow::save()
{
    finishTyping();
    Document& document = m_level->bench->document();
    const QString name = QFileInfo(document.file().path()).fileName();
    if (document.isChangedOnDisk() &&
        ask(this, Text::tr("Changed on Disk"),
            Text::tr("Another program has changed %1 since it was opened. Saving replaces those changes.").arg(name),
            {Text::tr("Do Not Save"), Text::tr("Replace")}) != 1)
        return false;
    const Status status = document.save(Document::IfChangedOnDisk::Overwrite);
    if (!status) {
        reportFailure(Text::tr("Not Saved"), status.error());
        return false;
    }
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

void MainWindow::exportGame()
{
    finishTyping();
    Workbench& bench = *m_level->bench;
    const QString title = Text::tr("Export Game");
    if (bench.document().isModified() &&
        (ask(this, title, Text::tr("The level must be saved first."), {Text::tr("Save")}) != 0 || !save()))
        return;
    const Problems problems = bench.problems();
    const auto flaw = std::ranges::find(problems, Severity::Unwinnable, &Problem::severity);
    if (flaw != problems.end() && ask(this, title, flaw->error.message, {Text::tr("Export Anyway")}) != 0)
        return;
    if (const auto folder = askForExportFolder(this, bench.project().folder() + "-export"))
        m_level->tasks.exportTo(*folder, flaw != problems.end());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveLevel());
    if (event->isAccepted())
        m_docks.rememberLayout();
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

} // namespace skerry
