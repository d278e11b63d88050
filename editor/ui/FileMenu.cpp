#include "editor/pipeline/Exporting.h"
#include "editor/pipeline/Templates.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/FormDialogs.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/Menus.h"
#include "editor/ui/WelcomePage.h"
#include "runtime/scene/ProjectSettings.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QProcess>

namespace skerry {

namespace {

void newLevel(MainWindow& window)
{
    const QString name = QInputDialog::getText(&window, Text::tr("New Level"), Text::tr("Name")).trimmed();
    const Project project = window.level()->bench->project();
    if (!name.isEmpty() && window.check(Text::tr("Not Created"), createLevel(project, name, defaultTemplate)))
        window.openProject(project.folder(), name);
}

void editProjectSettings(MainWindow& window)
{
    Workbench& bench = *window.level()->bench;
    const QStringList levels = bench.project().levelNames();
    const auto rowType = std::make_shared<const ComponentType>(withChoices(typeOf<ListedLevel>(), "level", levels));
    ComponentType type = withChoices(typeOf<ProjectSettings>(), "start_level", levels);
    std::ranges::find(type.properties, "levels", &Property::name)->rowType = rowType.get();
    showFieldsDialog(&window, Text::tr("Project Settings"), type, bench, bench.project().settings(),
                     [&, rowType](const Fields& settings) {
                         window.check(Text::tr("Not Saved"), bench.saveProjectSettings(settings));
                         window.commands().update();
                     });
}

void exportProject(MainWindow& window)
{
    window.finishTyping();
    Workbench& bench = *window.level()->bench;
    const QString title = Text::tr("Export Game");
    if (bench.document().isModified() &&
        (ask(&window, title, Text::tr("The level must be saved first."), {Text::tr("Save")}) != 0 || !window.save()))
        return;
    const Problems problems = bench.levelName() == bench.project().startLevel() ? bench.problems() : Problems();
    const auto flaw = std::ranges::find(problems, Severity::Unwinnable, &Problem::severity);
    if (flaw != problems.end() && ask(&window, title, flaw->error.message, {Text::tr("Export Anyway")}) != 0)
        return;
    const auto folder = askForExportFolder(&window, bench.project().folder() + "-export");
    if (!folder)
        return;

    const auto work = [project = bench.project(), request = ExportRequest{*folder, {}, flaw != problems.end()},
                       &registry = bench.registry()](Progress& progress) {
        return exportGame(project, request, registry, progress);
    };
    bench.jobs().submit(work, [&window, folder](const Result<Problems>& exported) {
        if (window.check(Text::tr("Not Exported"), exported ? Status() : exported.error()))
            window.report(Text::tr("Exported. Start the game with %1/play").arg(*folder));
    });
}

void setUpGitMerging(MainWindow& window)
{
    const QString program = '\'' + QCoreApplication::applicationFilePath().replace('\'', "'\\''") + '\'';
    const QString folder = window.level()->bench->project().folder();
    if (QProcess::execute("git",
                          {"-C", folder, "config", "--local", "merge.skerry.driver", program + " merge %O %A %B"}) == 0)
        window.report(Text::tr("Git now merges this clone's levels property by property."));
    else
        window.reportFailure(Text::tr("Not Set Up"),
                             {Text::tr("The project is not in a git repository, or git is not installed."), folder});
}

/// A menu that is filled each time it opens.
void addListMenu(QMenu* parent, const QString& title, const std::function<QStringList()>& entries,
                 const std::function<void(const QString&)>& chosen)
{
    QMenu* menu = parent->addMenu(title);
    QObject::connect(parent, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        for (const QString& entry : entries())
            menu->addAction(QString(entry).replace('&', "&&"), menu, [=] { chosen(entry); });
        menu->setEnabled(!menu->isEmpty());
    });
}

} // namespace

void addFileMenu(MainWindow& window)
{
    ActionSet& actions = window.commands();
    const auto isOpen = [&] { return window.level() != nullptr; };
    const auto isEditing = [&] { return window.isEditing(); };
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&File"));

    actions.add(menu, "new", Text::tr("&New Project…"), {"Ctrl+N"}, {}, [&] { window.newProject(defaultTemplate); });
    actions.add(menu, "open", Text::tr("&Open Project…"), {"Ctrl+O"}, {}, [&] {
        if (const QString path = QFileDialog::getOpenFileName(&window, Text::tr("Open Project"), {},
                                                              Text::tr("Skerry project (project.yaml)"));
            !path.isEmpty())
            window.openProject(path);
    });
    addListMenu(menu, Text::tr("Open &Recent"), recentProjects,
                [&](const QString& folder) { window.openProject(folder); });
    actions.add(menu, "close_project", Text::tr("&Close Project"), {}, isOpen, [&] { window.closeProject(); });
    menu->addSeparator();

    actions.add(menu, "new_level", Text::tr("New &Level…"), {}, isEditing, [&] { newLevel(window); });
    addListMenu(
        menu, Text::tr("Open Le&vel"),
        [&] { return window.level() ? window.level()->bench->project().levelNames() : QStringList(); },
        [&](const QString& name) { window.openProject(window.level()->bench->project().folder(), name); });
    actions.add(menu, "save", Text::tr("&Save"), {"Ctrl+S"}, isOpen, [&] { window.save(); });
    menu->addSeparator();

    actions.add(menu, "import", Text::tr("&Import…"), {"Ctrl+I"}, isEditing, [&] {
        AssetTasks& tasks = window.level()->tasks;
        if (const QStringList files =
                QFileDialog::getOpenFileNames(&window, Text::tr("Import"), {}, tasks.importFilter());
            !files.isEmpty())
            tasks.import(files);
    });
    actions.add(menu, "export", Text::tr("&Export…"), {"Ctrl+E"}, isEditing, [&] { exportProject(window); });
    menu->addSeparator();

    actions.add(menu, "project_settings", Text::tr("&Project Settings…"), {}, isEditing,
                [&] { editProjectSettings(window); });
    actions.add(menu, "git_merging", Text::tr("Set Up &Git Merging"), {}, isOpen, [&] { setUpGitMerging(window); });
    menu->addSeparator();
    actions.add(menu, "quit", Text::tr("&Quit"), {"Ctrl+Q"}, {}, [&] { window.close(); });
}

} // namespace skerry
