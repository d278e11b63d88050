#pragma once

#include "runtime/host/Control.h"

#include <QStringList>

#include <array>
#include <vector>

namespace skerry {

/// When a binding counts. The same control can do one thing in play and another at a puzzle board.
enum class ControlContext : uint8_t { Play, Board, Both };

struct Binding {
    static constexpr size_t padColumn = 2;

    QString action; ///< One of buttonNames(), a direction, "weapon_N", "inventory" or "pause".
    ControlContext context = ControlContext::Play;
    std::array<Control, 3> controls{}; ///< Two of the keyboard and the mouse, and one of the gamepad.

    QString label() const;
    bool operator==(const Binding&) const = default;
};

class Bindings {
public:
    /// The defaults.
    Bindings();

    const std::vector<Binding>& all() const { return m_all; }

    /// Empty if it has none. An action of the context itself goes before one that counts in both.
    QString actionOf(Control control, ControlContext context) const;

    /// What a prompt calls the action's control.
    QString labelOf(const QString& action, bool prefersPad) const;

    /// An action that had the control before gets the one that it replaces, so that none is left without by surprise.
    void bind(const QString& action, size_t column, Control control);
    /// Leaves the other actions as they are.
    void replace(const QString& action, const std::array<Control, 3>& controls);

    bool operator==(const Bindings&) const = default;

private:
    std::vector<Binding> m_all;
};

} // namespace skerry
