#include "plugins/puzzle/editor/PatternToolBar.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace skerry::puzzle {

PatternToolBar::PatternToolBar() : m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins(4, 4, 4, 4);
    m_row->setSpacing(3);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QToolButton* PatternToolBar::add(const Entry& entry, const std::function<void()>& run)
{
    auto* button = new QToolButton;
    button->setObjectName("pattern " + entry.name);
    button->setProperty("choice", true);
    button->setText(entry.text);
    button->setToolTip(entry.key == 0 ? entry.tooltip
                                      : QString("%1 (%2)").arg(entry.tooltip, QKeySequence(entry.key).toString()));
    button->setFocusPolicy(Qt::TabFocus);
    if (!entry.group.isEmpty()) {
        auto* group = findChild<QButtonGroup*>(entry.group);
        if (!group)
            (group = new QButtonGroup(this))->setObjectName(entry.group);
        button->setCheckable(true);
        group->addButton(button);
    }
    connect(button, &QToolButton::clicked, this, run);
    m_row->addWidget(button);
    m_buttons.emplace_back(entry, button);
    return button;
}

void PatternToolBar::addGap()
{
    m_row->addStretch();
}

void PatternToolBar::showMode(DockMode mode)
{
    for (const auto& [entry, button] : m_buttons)
        button->setHidden(!entry.modes.isEmpty() && !entry.modes.contains(mode));
}

QToolButton& PatternToolBar::operator[](const QString& name) const
{
    return *findChild<QToolButton*>("pattern " + name);
}

bool PatternToolBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    for (const auto& [entry, button] : m_buttons) {
        if (entry.key != key.key() || button->isHidden() ||
            key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
            continue;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            button->click();
        return true;
    }
    return false;
}

} // namespace skerry::puzzle
