#include "editor/ui/ActionSet.h"

#include "editor/ui/Theme.h"

#include <QMenu>
#include <QSettings>

namespace skerry {

namespace {

QString settingOf(const QAction& action)
{
    return "shortcuts/" + action.objectName();
}

} // namespace

QAction* ActionSet::add(QMenu* menu, const QString& name, const QString& text, const QStringList& shortcuts,
                        const Condition& isEnabled, const std::function<void()>& run)
{
    QAction* action = menu->addAction(text, menu, run);
    action->setObjectName(name);
    // So that shortcuts work from a floating dock too.
    action->setShortcutContext(Qt::ApplicationShortcut);
    if (hasIcon(name))
        action->setIcon(icon(name));
    applyShortcuts(m_entries.emplace_back(Entry{action, shortcuts, isEnabled}));
    return action;
}

QAction* ActionSet::addToggle(QMenu* menu, const QString& name, const QString& text, const QStringList& shortcuts,
                              const Condition& isEnabled, const std::function<void(bool)>& run)
{
    QAction* action = add(menu, name, text, shortcuts, isEnabled, [] {});
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, menu, [this, run](bool isOn) {
        run(isOn);
        update();
    });
    return action;
}

void ActionSet::applyShortcuts(const Entry& entry)
{
    QList<QKeySequence> keys;
    for (const QString& text : QSettings().value(settingOf(*entry.action), entry.defaultShortcuts).toStringList()) {
        if (!text.isEmpty())
            keys.append(QKeySequence(text));
    }
    entry.action->setShortcuts(keys);
    entry.action->setToolTip(entry.action->iconText() +
                             (keys.isEmpty() ? "" : " (" + keys.first().toString(QKeySequence::NativeText) + ')'));
}

void ActionSet::update() const
{
    for (const Entry& entry : m_entries)
        entry.action->setEnabled(!entry.isEnabled || entry.isEnabled());
    for (const auto& refresh : m_followers)
        refresh();
}

QAction* ActionSet::operator[](const QString& name) const
{
    const auto found =
        std::ranges::find(m_entries, name, [](const Entry& entry) { return entry.action->objectName(); });
    return found == m_entries.end() ? nullptr : found->action;
}

QList<QAction*> ActionSet::all() const
{
    QList<QAction*> actions;
    for (const Entry& entry : m_entries)
        actions.append(entry.action);
    return actions;
}

QAction* ActionSet::setShortcut(QAction* action, const QKeySequence& shortcut) const
{
    QAction* robbed = nullptr;
    for (const Entry& entry : m_entries) {
        QList<QKeySequence> keys = entry.action->shortcuts();
        if (entry.action == action)
            keys = {shortcut};
        else if (keys.removeOne(shortcut))
            robbed = entry.action;
        else
            continue;
        QStringList texts{QString()};
        for (const QKeySequence& key : keys)
            texts.append(key.toString());
        QSettings().setValue(settingOf(*entry.action), texts);
        applyShortcuts(entry);
    }
    return robbed;
}

void ActionSet::resetShortcuts() const
{
    QSettings().remove("shortcuts");
    std::ranges::for_each(m_entries, applyShortcuts);
}

QString pathOf(const QAction& action)
{
    QString path = action.iconText();
    for (auto* menu = qobject_cast<QMenu*>(action.parent()); menu; menu = qobject_cast<QMenu*>(menu->parent()))
        path = menu->menuAction()->iconText() + " › " + path;
    return path;
}

} // namespace skerry
