#include "editor/ui/ActionDialogs.h"

#include "runtime/core/Text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace skerry {

namespace {

/// A search field over a list of commands. The arrow keys move in the list while the field keeps the focus.
class ActionList : public QDialog {
public:
    ActionList(QWidget* parent, QList<QAction*> listed) : QDialog(parent), m_listed(std::move(listed))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        resize(560, 420);
        search->setPlaceholderText(Text::tr("Type a command"));
        list->setColumnCount(2);
        list->setHeaderHidden(true);
        list->setRootIsDecorated(false);
        list->setFocusPolicy(Qt::NoFocus);
        list->header()->setStretchLastSection(false);
        list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* column = new QVBoxLayout(this);
        column->addWidget(search);
        column->addWidget(list);
        connect(search, &QLineEdit::textChanged, this, &ActionList::fill);
        fill();
    }

    QAction* current() const
    {
        return list->currentItem() ? list->currentItem()->data(0, Qt::UserRole).value<QAction*>() : nullptr;
    }

    void showShortcuts() const
    {
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list->topLevelItem(row);
            item->setText(1,
                          item->data(0, Qt::UserRole).value<QAction*>()->shortcut().toString(QKeySequence::NativeText));
        }
    }

    QLineEdit* const search = new QLineEdit;
    QTreeWidget* const list = new QTreeWidget;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            QCoreApplication::sendEvent(list, event);
        else
            QDialog::keyPressEvent(event);
    }

private:
    /// Every word must be there; a command whose own name starts with the text comes first.
    void fill()
    {
        list->clear();
        QList<QAction*> found = m_listed;
        std::ranges::stable_partition(found, [this](const QAction* action) {
            return action->iconText().startsWith(search->text(), Qt::CaseInsensitive);
        });
        for (QAction* action : found) {
            const QString path = pathOf(*action);
            if (!std::ranges::all_of(search->text().split(' '),
                                     [&](const QString& word) { return path.contains(word, Qt::CaseInsensitive); }))
                continue;
            (new QTreeWidgetItem(list, {path}))->setData(0, Qt::UserRole, QVariant::fromValue(action));
        }
        showShortcuts();
        list->setCurrentItem(list->topLevelItem(0));
    }

    QList<QAction*> m_listed;
};

} // namespace

void showCommandPalette(QWidget* parent, const ActionSet& actions)
{
    QList<QAction*> enabled = actions.all();
    enabled.removeIf([](const QAction* action) { return !action->isEnabled(); });
    auto* dialog = new ActionList(parent, enabled);
    dialog->setObjectName("commandPalette");
    dialog->setWindowTitle(Text::tr("Commands"));
    const auto run = [dialog] {
        if (QAction* action = dialog->current()) {
            dialog->accept();
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        }
    };
    QObject::connect(dialog->search, &QLineEdit::returnPressed, dialog, run);
    QObject::connect(dialog->list, &QTreeWidget::itemClicked, dialog, run);
    dialog->open();
}

void showShortcutEditor(QWidget* parent, const ActionSet& actions)
{
    auto* dialog = new ActionList(parent, actions.all());
    dialog->setObjectName("shortcutEditor");
    dialog->setWindowTitle(Text::tr("Shortcuts"));
    auto* keys = new QKeySequenceEdit;
    auto* note = new QLabel(Text::tr("Choose a command, click the field above, and press its new keys."));
    note->setObjectName("hint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    const QPushButton* clear = buttons->addButton(Text::tr("No Shortcut"), QDialogButtonBox::ActionRole);
    for (QWidget* widget : std::initializer_list<QWidget*>{keys, note, buttons})
        dialog->layout()->addWidget(widget);

    const auto assign = [=, &actions](const QKeySequence& shortcut) {
        const QAction* robbed = dialog->current() ? actions.setShortcut(dialog->current(), shortcut) : nullptr;
        note->setText(robbed ? Text::tr("Taken from %1.").arg(pathOf(*robbed)) : QString());
        dialog->showShortcuts();
    };
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, dialog, [=] {
        if (!keys->keySequence().isEmpty())
            assign(keys->keySequence()[0]);
        keys->clear();
    });
    QObject::connect(clear, &QPushButton::clicked, dialog, [=] { assign({}); });
    QObject::connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, dialog, [=, &actions] {
        actions.resetShortcuts();
        dialog->showShortcuts();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace skerry
