#include "editor/ui/MainWindow.h"
#include "editor/ui/Menus.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace skerry {

namespace {

void addGizmoActions(MainWindow& window, QMenu* menu)
{
    ActionSet& actions = window.commands();
    const auto isEditing = [&] { return window.isEditing(); };
    const std::array<std::tuple<GizmoMode, QString, QString, QString>, 3> modes{
        {{GizmoMode::Move, "move", Text::tr("&Move"), "W"},
         {GizmoMode::Rotate, "rotate", Text::tr("&Rotate"), "E"},
         {GizmoMode::Scale, "scale", Text::tr("&Scale"), "R"}}};
    for (const auto& [mode, name, text, shortcut] : modes) {
        QAction* action = actions.addToggle(menu, name, text, {shortcut}, isEditing, [&window, chosen = mode](bool) {
            window.toolSettings().mode = chosen;
            if (!window.level()->toolName().isEmpty()) {
                window.level()->setTool({});
                window.docks().bringUp("inspector");
            }
            window.renderWindow().requestUpdate();
        });
        actions.follow([&window, action, own = mode] {
            action->setChecked(window.level() && window.level()->toolName().isEmpty() &&
                               window.toolSettings().mode == own);
        });
    }
}

} // namespace

void addToolsMenu(MainWindow& window)
{
    ActionSet& actions = window.commands();
    const auto isEditing = [&] { return window.isEditing(); };
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Tools"));
    addGizmoActions(window, menu);
    for (const auto& [name, entry] : window.registry().tools.asKeyValueRange()) {
        QAction* action =
            actions.addToggle(menu, name, entry.label, {entry.shortcut}, isEditing,
                              [&window, own = name](bool isOn) { window.level()->setTool(isOn ? own : QString()); });
        actions.follow([&window, action] {
            action->setChecked(window.level() && window.level()->toolName() == action->objectName());
        });
    }
    menu->addSeparator();
    actions.addToggle(menu, "local_space", Text::tr("&Local Axes"), {"X"}, isEditing, [&](bool isOn) {
        window.toolSettings().isLocal = isOn;
        window.renderWindow().requestUpdate();
    });
    actions.addToggle(menu, "snap", Text::tr("S&nap"), {"V"}, isEditing,
                      [&](bool isOn) { window.toolSettings().snaps = isOn; });
    menu->addSeparator();
    for (const auto& [name, entry] : window.registry().actions.asKeyValueRange())
        actions.add(menu, name, entry.label, {}, isEditing,
                    [&window, run = entry.run] { run(*window.level()->bench, &window); });
}

void addMainToolBar(MainWindow& window)
{
    const ActionSet& actions = window.commands();
    QToolBar* bar = window.addToolBar(Text::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto addGroup = [&](const QStringList& names, Qt::ToolButtonStyle style) {
        for (const QString& name : names) {
            bar->addAction(actions[name]);
            qobject_cast<QToolButton*>(bar->widgetForAction(actions[name]))->setToolButtonStyle(style);
        }
        bar->addSeparator();
    };
    addGroup({"open", "save", "undo", "redo"}, Qt::ToolButtonIconOnly);
    addGroup(QStringList{"move", "rotate", "scale"} + window.registry().tools.keys(), Qt::ToolButtonIconOnly);
    addGroup({"local_space", "snap", "grid", "navigation"}, Qt::ToolButtonIconOnly);
    addGroup({"play"}, Qt::ToolButtonTextBesideIcon);
    addGroup({"play_from_here", "simulate", "pause", "watch", "stop"}, Qt::ToolButtonIconOnly);
    addGroup({"import", "bake", "export"}, Qt::ToolButtonTextBesideIcon);
}

} // namespace skerry
