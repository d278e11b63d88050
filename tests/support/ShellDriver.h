#pragma once

#include "runtime/host/GameShell.h"
#include "tests/support/Testing.h"

namespace skerry {

/// Plays a project with no window, on a clock of its own, through controls and menus as a player would.
class ShellDriver {
public:
    /// As the player's own game, it starts at the opening screen.
    explicit ShellDriver(const TestProject& project, SaveSlot::Kind slot = SaveSlot::Kind::Trial);

    GameShell* operator->() { return &m_shell; }
    const World& world() const { return m_shell.session().world(); }
    const Actor& player() const { return *world().player(); }
    double now() const { return m_now; }

    /// Also waits for a level that is being loaded.
    void run(double seconds);
    void hold(Control control, double seconds);
    void tap(Control control) { hold(control, 0.05); }
    void tap(Qt::Key key) { tap(Control::key(key)); }

    /// Goes to a row of the menu by the arrow keys. Throws if there is none.
    void select(const QString& label);
    void choose(const QString& label);

    /// The words on the screen.
    QStringList texts();

private:
    GameShell m_shell;
    double m_now = 0;
};

/// Imports and bakes what the levels need.
LevelLoader levelLoaderOf(const TestProject& project);

/// As the constructor of TestProject takes the entities of the first.
void addLevel(const TestProject& project, const QString& name, const QString& entities);

/// Forgets the options and saved games of the tests before.
void forgetPlayer();

} // namespace skerry
