#include "tests/support/ShellDriver.h"

#include "editor/pipeline/GameLevels.h"

#include <QStandardPaths>
#include <QThread>

namespace skerry {

ShellDriver::ShellDriver(const TestProject& project, SaveSlot::Kind slot)
    : m_shell(std::make_unique<GameSession>(project.playable(), testRegistry().runtime, 1), nullptr,
              {must(Project::open(project.folder())), levelLoaderOf(project), "Quit", slot,
               slot == SaveSlot::Kind::Player, true})
{
    m_shell.advance(m_now);
}

void ShellDriver::run(double seconds)
{
    constexpr double frameSeconds = 0.01;
    for (long frames = std::lround(seconds / frameSeconds); frames > 0; --frames) {
        m_shell.advance(m_now += frameSeconds);
        for (; m_shell.campaign().isLoading(); QThread::msleep(1))
            m_shell.advance(m_now);
    }
}

void ShellDriver::hold(Control control, double seconds)
{
    m_shell.press(control, true, m_now);
    run(seconds);
    m_shell.press(control, false, m_now);
    run(0.04);
}

void ShellDriver::select(const QString& label)
{
    for (int steps = 0; m_shell.menu().isOpen() && steps < 100; ++steps) {
        const MenuPage page = m_shell.menu().page();
        if (page.rows.at(static_cast<size_t>(m_shell.menu().place().row)).label == label)
            return;
        tap(Qt::Key_Down);
    }
    throw std::runtime_error(("No menu has '" + label + "' among: " + texts().join(", ")).toStdString());
}

void ShellDriver::choose(const QString& label)
{
    select(label);
    tap(Qt::Key_Return);
}

QStringList ShellDriver::texts()
{
    QStringList found;
    for (const HudItem& item : m_shell.draw().hud.items) {
        if (item.shape != HudShape::Icon && !item.text.isEmpty())
            found.append(item.badge.isEmpty() ? item.text : '[' + item.badge + "] " + item.text);
    }
    return found;
}

LevelLoader levelLoaderOf(const TestProject& project)
{
    return [opened = must(Project::open(project.folder()))](const SavedGame& game, Progress& progress) {
        return prepareSavedLevel(opened, game, testRegistry(), progress);
    };
}

void addLevel(const TestProject& project, const QString& name, const QString& entities)
{
    project.write("levels/" + name + ".level.yaml", TestProject(entities).read("levels/main.level.yaml"));
}

void forgetPlayer()
{
    // isolateFromUser() has pointed these at a temporary folder.
    if (!Options::path().startsWith(QDir::tempPath() + '/'))
        throw std::runtime_error("This test would delete the user's own options.");
    QFile::remove(Options::path());
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/skerry/saves").removeRecursively();
}

} // namespace skerry
