#include "editor/ui/MainWindow.h"
#include "editor/ui/Menus.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>

namespace skerry {

namespace {

constexpr int bookmarkCount = 5;

void addCameraActions(MainWindow& window, QMenu* menu)
{
    ActionSet& actions = window.commands();
    const auto hasCamera = [&] { return window.hasEditorCamera(); };
    const auto add = [&](const QString& name, const QString& text, const QString& shortcut,
                         const std::function<void(EditorCamera&)>& move) {
        actions.add(menu, name, text, {shortcut}, hasCamera,
                    [&window, move] { window.level()->viewport.moveCamera(move); });
    };
    actions.add(menu, "frame", Text::tr("&Frame Selection"), {"F"}, hasCamera,
                [&] { window.level()->viewport.frameSelection(); });
    add("view_top", Text::tr("&Top"), "7", [](EditorCamera& camera) { camera.lookAlong(0, -pi / 2); });
    add("view_front", Text::tr("Fr&ont"), "1", [](EditorCamera& camera) { camera.lookAlong(0, 0); });
    add("view_side", Text::tr("&Side"), "3", [](EditorCamera& camera) { camera.lookAlong(pi / 2, 0); });
    add("view_perspective", Text::tr("&Perspective or Parallel"), "5",
        [](EditorCamera& camera) { camera.setParallel(!camera.isParallel()); });

    menu = menu->addMenu(Text::tr("&Bookmarks"));
    for (int number = 1; number <= bookmarkCount; ++number) {
        const auto key = [&window, number] { return window.level()->settingsKey(QString("bookmark%1").arg(number)); };
        add(QString("go_to_bookmark_%1").arg(number), Text::tr("Go to Bookmark %1").arg(number),
            QString("Alt+%1").arg(number),
            [key](EditorCamera& camera) { camera.restore(QSettings().value(key()).toString()); });
        add(QString("set_bookmark_%1").arg(number), Text::tr("Set Bookmark %1").arg(number),
            QString("Ctrl+%1").arg(number), [&window, key, number](EditorCamera& camera) {
                QSettings().setValue(key(), camera.toText());
                window.report(Text::tr("Bookmark %1 is set.").arg(number));
            });
    }
}

void addOverlayActions(MainWindow& window, QMenu* overlays, QMenu* modes)
{
    ActionSet& actions = window.commands();
    const auto hasCamera = [&] { return window.hasEditorCamera(); };
    auto* oneMode = new QActionGroup(modes);
    oneMode->addAction(actions.addToggle(modes, "shaded", Text::tr("Shaded"), {}, hasCamera, [](bool) {}))
        ->setChecked(true);
    for (const auto& [name, entry] : window.registry().overlays.asKeyValueRange()) {
        QAction* action = actions.addToggle(entry.isViewMode ? modes : overlays, name, entry.label, {entry.shortcut},
                                            hasCamera, [](bool) {});
        if (entry.isViewMode)
            oneMode->addAction(action);
        const auto apply = [&window, action] {
            if (window.level())
                window.level()->viewport.setOverlayShown(action->objectName(), action->isChecked());
        };
        QObject::connect(action, &QAction::toggled, action, apply);
        QObject::connect(&window, &MainWindow::levelOpened, action, apply);
        // Links have no other shape in the level.
        action->setChecked(name == "links");
    }

    auto* statistics = new QLabel;
    statistics->setObjectName("statistics");
    window.statusBar()->addPermanentWidget(statistics);
    actions
        .addToggle(overlays, "frame_statistics", Text::tr("Frame Time and Draw Counts"), {}, {},
                   [statistics](bool isOn) { statistics->setVisible(isOn); })
        ->setChecked(true);
    // A few times a second, which is as often as it can be read, and once more after the last frame.
    auto* timer = new QTimer(statistics);
    timer->setSingleShot(true);
    timer->callOnTimeout(statistics, [&window, statistics] {
        const RenderWindow::Statistics& latest = window.renderWindow().statistics();
        statistics->setText(Text::tr("%1 ms  ·  %2 draws  ·  %L3 triangles")
                                .arg(latest.milliseconds, 0, 'f', 1)
                                .arg(latest.drawCalls)
                                .arg(latest.triangles));
    });
    QObject::connect(&window.renderWindow(), &RenderWindow::frameShown, timer, [timer] {
        if (!timer->isActive())
            timer->start(400);
    });
}

void addQualityMenu(MainWindow& window, QMenu* menu)
{
    RenderWindow& picture = window.renderWindow();
    const auto addChoices = [&](const QString& name, const QStringList& labels, auto change) {
        auto* group = new QActionGroup(menu);
        const QString key = "graphics/" + name;
        for (int i = 0; i < labels.size(); ++i) {
            QAction* action = group->addAction(
                window.commands().addToggle(menu, QString("%1_%2").arg(name).arg(i), labels[i], {}, {}, [](bool) {}));
            QObject::connect(action, &QAction::toggled, action, [=, &picture](bool isOn) {
                if (!isOn)
                    return;
                QSettings().setValue(key, i);
                GraphicsSettings settings = picture.graphics();
                change(settings, i);
                picture.setGraphics(settings);
            });
        }
        group->actions().value(QSettings().value(key).toInt(), group->actions().front())->setChecked(true);
    };
    addChoices("quality", {Text::tr("Automatic"), Text::tr("Low"), Text::tr("Medium"), Text::tr("High")},
               [](GraphicsSettings& settings, int i) { settings.quality = static_cast<Quality>(i); });
    menu->addSeparator();
    static constexpr std::array scales{0.0F, 0.5F, 0.75F, 1.0F, 2.0F};
    QStringList labels{Text::tr("Automatic Render Scale")};
    for (const float scale : std::span(scales).subspan(1))
        labels.append(Text::tr("Render Scale %1%").arg(qRound(scale * 100)));
    addChoices("render_scale", labels, [](GraphicsSettings& settings, int i) { settings.renderScale = scales[i]; });
}

void addLayoutMenu(MainWindow& window, QMenu* menu)
{
    Docks& docks = window.docks();
    window.commands().add(menu, "save_layout", Text::tr("&Save Layout…"), {}, {}, [&] {
        if (const QString name = QInputDialog::getText(&window, Text::tr("Save Layout"), Text::tr("Name")).trimmed();
            !name.isEmpty())
            docks.saveLayout(name);
    });
    window.commands().add(menu, "reset_layout", Text::tr("&Reset Layout"), {}, {}, [&] { docks.resetLayout(); });
    QMenu* deletion = menu->addMenu(Text::tr("&Delete Layout"));
    menu->addSeparator();
    const qsizetype fixedEntries = menu->actions().size();
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &docks] {
        qDeleteAll(menu->actions().mid(fixedEntries));
        deletion->clear();
        for (const QString& name : Docks::savedLayouts()) {
            const QString text = QString(name).replace('&', "&&");
            menu->addAction(text, menu, [name, &docks] { docks.loadLayout(name); });
            deletion->addAction(text, menu, [name] { Docks::deleteLayout(name); });
        }
        deletion->setEnabled(!deletion->isEmpty());
    });
}

} // namespace

void addViewMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    addCameraActions(window, menu);
    menu->addSeparator();
    QMenu* modes = menu->addMenu(Text::tr("View &Mode"));
    addOverlayActions(window, menu->addMenu(Text::tr("O&verlays")), modes);
    addQualityMenu(window, menu->addMenu(Text::tr("&Quality")));
    menu->addSeparator();
    QMenu* docks = menu->addMenu(Text::tr("&Docks"));
    for (const QDockWidget* dock : window.docks().all())
        window.commands().add(docks, "show_" + dock->objectName(), dock->windowTitle(), {}, {},
                              [&window, dock] { window.docks().bringUp(dock->objectName()); });
    addLayoutMenu(window, menu->addMenu(Text::tr("&Layouts")));
}

} // namespace skerry
