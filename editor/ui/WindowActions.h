#pragma once

#include <QAction>

class QMainWindow;
class QMenu;

namespace skerry {

/// Every command of the main window, in its menus and on its toolbar. What they do is wired up elsewhere.
struct WindowActions {
    explicit WindowActions(QMainWindow& window);

    QAction* newProject;
    QAction* openProject;
    QAction* newLevel;
    QAction* save;
    QAction* import;
    QAction* exportGame;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* remove;

    QAction* frame;
    QAction* showNavMesh;
    QAction* resetLayout;

    QAction* bake;
    QAction* play;
    QAction* pause;
    QAction* stop;
    QAction* playRecording;

    QMenu* levelsMenu;
    QMenu* addMenu;
    QMenu* docksMenu;
};

} // namespace skerry
