#pragma once

#include <QAction>

#include <functional>

class QMenu;

namespace skerry {

/// Every command of the main window, by a stable name, with the shortcuts that the user has chosen.
class ActionSet {
public:
    using Condition = std::function<bool()>;

    /// The name is the action's object name, and that of its icon if there is one. No condition means always.
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QStringList& shortcuts,
                 const Condition& isEnabled, const std::function<void()>& run);
    QAction* addToggle(QMenu* menu, const QString& name, const QString& text, const QStringList& shortcuts,
                       const Condition& isEnabled, const std::function<void(bool)>& run);

    /// Calls `refresh` in each update(), for texts and ticks that follow the state.
    void follow(const std::function<void()>& refresh) { m_followers.push_back(refresh); }
    void update() const;

    QAction* operator[](const QString& name) const;
    QList<QAction*> all() const;

    /// Remembers it, and takes it from whichever other action had it. Returns that action, if any.
    QAction* setShortcut(QAction* action, const QKeySequence& shortcut) const;
    void resetShortcuts() const;

private:
    struct Entry {
        QAction* action;
        QStringList defaultShortcuts;
        Condition isEnabled;
    };

    static void applyShortcuts(const Entry& entry);

    std::vector<Entry> m_entries;
    std::vector<std::function<void()>> m_followers;
};

/// Such as "View › Overlays › Grid".
QString pathOf(const QAction& action);

} // namespace skerry
