#include "editor/ui/WindowActions.h"

#include "editor/ui/Theme.h"
#include "runtime/core/Text.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace skerry {

namespace {

/// The name is the action's object name, and that of its icon if it has one.
QAction* addAction(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts = {})
{
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    // So that shortcuts work from a floating dock too.
    action->setShortcutContext(Qt::ApplicationShortcut);
    if (hasIcon(name))
        action->setIcon(icon(name));
    if (!shortcuts.isEmpty())
        action->setToolTip(action->iconText() + " (" + shortcuts.first().toString(QKeySequence::NativeText) + ')');
    return action;
}

void addToolBar(QMainWindow& window, const WindowActions& actions)
{
    QToolBar* bar = window.addToolBar(Text::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto addLabelled = [bar](QAction* action) {
        bar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    };

    bar->addActions({actions.openProject, actions.save, actions.undo, actions.redo});
    bar->addSeparator();
    auto* add = new QAction(icon("add"), Text::tr("Add"), bar);
    add->setMenu(actions.addMenu);
    QObject::connect(actions.addMenu->menuAction(), &QAction::enabledChanged, add, &QAction::setEnabled);
    for (QAction* action : {add, actions.import, actions.bake, actions.showNavMesh})
        addLabelled(action);
    bar->addSeparator();
    for (QAction* action : {actions.play, actions.pause, actions.stop})
        addLabelled(action);
    bar->addSeparator();
    addLabelled(actions.exportGame);
}

} // namespace

WindowActions::WindowActions(QMainWindow& window)
{
    QMenu* file = window.menuBar()->addMenu(Text::tr("&File"));
    newProject = addAction(file, "new", Text::tr("&New Project…"), {QKeySequence::New});
    openProject = addAction(file, "open", Text::tr("&Open Project…"), {QKeySequence::Open});
    file->addSeparator();
    newLevel = addAction(file, "new_level", Text::tr("New &Level…"));
    levelsMenu = file->addMenu(Text::tr("Open Le&vel"));
    save = addAction(file, "save", Text::tr("&Save"), {QKeySequence::Save});
    file->addSeparator();
    import = addAction(file, "import", Text::tr("&Import…"), {QKeySequence("Ctrl+I")});
    exportGame = addAction(file, "export", Text::tr("&Export…"), {QKeySequence("Ctrl+E")});
    file->addSeparator();
    quit = addAction(file, "quit", Text::tr("&Quit"), {QKeySequence("Ctrl+Q")});

    QMenu* edit = window.menuBar()->addMenu(Text::tr("&Edit"));
    undo = addAction(edit, "undo", Text::tr("Undo"), {QKeySequence("Ctrl+Z")});
    redo = addAction(edit, "redo", Text::tr("Redo"), {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addSeparator();
    remove = addAction(edit, "delete", Text::tr("&Delete"), {Qt::Key_Delete});

    addMenu = window.menuBar()->addMenu(Text::tr("&Add"));

    QMenu* view = window.menuBar()->addMenu(Text::tr("&View"));
    frame = addAction(view, "frame", Text::tr("&Frame Selection"), {Qt::Key_F});
    showNavMesh = addAction(view, "navigation", Text::tr("&Navmesh"), {Qt::Key_N});
    showNavMesh->setCheckable(true);
    view->addSeparator();
    docksMenu = view->addMenu(Text::tr("&Docks"));
    resetLayout = addAction(view, "reset_layout", Text::tr("&Reset Layout"));

    QMenu* game = window.menuBar()->addMenu(Text::tr("&Game"));
    bake = addAction(game, "bake", Text::tr("&Bake"), {QKeySequence("Ctrl+B")});
    game->addSeparator();
    play = addAction(game, "play", Text::tr("&Play"), {Qt::Key_F5});
    pause = addAction(game, "pause", Text::tr("P&ause"), {Qt::Key_F6});
    pause->setCheckable(true);
    stop = addAction(game, "stop", Text::tr("&Stop"), {QKeySequence("Shift+F5")});
    playRecording = addAction(game, "play_recording", Text::tr("Play &Recording…"));

    addToolBar(window, *this);
}

} // namespace skerry
