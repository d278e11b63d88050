#include "editor/document/Arranging.h"
#include "editor/document/Clipboard.h"
#include "editor/document/PrefabEditing.h"
#include "editor/ui/ActionDialogs.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/Menus.h"
#include "editor/ui/Theme.h"
#include "runtime/scene/Prefabs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenuBar>

namespace skerry {

namespace {

Document& documentOf(const MainWindow& window)
{
    return window.level()->document();
}

ActionSet::Condition hasSelected(const MainWindow& window, int fewest = 1)
{
    return [&window, fewest] { return window.isEditing() && documentOf(window).selection().size() >= fewest; };
}

void addHistoryActions(MainWindow& window, QMenu* menu)
{
    ActionSet& actions = window.commands();
    QAction* undo = actions.add(
        menu, "undo", Text::tr("Undo"), {"Ctrl+Z"},
        [&] { return window.level() && documentOf(window).history().canUndo(); },
        [&] { documentOf(window).history().undo(); });
    QAction* redo = actions.add(
        menu, "redo", Text::tr("Redo"), {"Ctrl+Shift+Z", "Ctrl+Y"},
        [&] { return window.level() && documentOf(window).history().canRedo(); },
        [&] { documentOf(window).history().redo(); });
    undo->setIconText(undo->text());
    redo->setIconText(redo->text());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &window] {
        if (!window.level())
            return;
        undo->setText(Text::tr("Undo %1").arg(documentOf(window).history().undoText().replace('&', "&&")));
        redo->setText(Text::tr("Redo %1").arg(documentOf(window).history().redoText().replace('&', "&&")));
    });
}

void addClipboardActions(MainWindow& window, QMenu* menu)
{
    ActionSet& actions = window.commands();
    const auto copy = [&] { QGuiApplication::clipboard()->setMimeData(copySelection(documentOf(window)).release()); };
    actions.add(menu, "cut", Text::tr("Cu&t"), {"Ctrl+X"}, hasSelected(window), [&window, copy] {
        copy();
        deleteSelection(documentOf(window));
    });
    actions.add(menu, "copy", Text::tr("&Copy"), {"Ctrl+C"}, hasSelected(window), copy);
    actions.add(
        menu, "paste", Text::tr("&Paste"), {"Ctrl+V"}, [&] { return window.isEditing(); },
        [&] {
            if (const QMimeData* data = QGuiApplication::clipboard()->mimeData(); data && data->hasText())
                window.check(Text::tr("Not Pasted"), paste(documentOf(window), *data));
        });
    actions.add(menu, "duplicate", Text::tr("D&uplicate"), {"Ctrl+D"}, hasSelected(window),
                [&] { duplicateSelection(documentOf(window)); });
    actions.add(menu, "delete", Text::tr("&Delete"), {"Del"}, hasSelected(window),
                [&] { deleteSelection(documentOf(window)); });
}

void addAlignMenu(MainWindow& window, QMenu* menu)
{
    const QStringList edges{Text::tr("Lowest %1"), Text::tr("Middle %1"), Text::tr("Highest %1")};
    for (int axis = 0; axis < 3; ++axis) {
        for (int edge = 0; edge < 3; ++edge) {
            window.commands().add(
                menu, QString("align_%1_%2").arg("xyz"[axis]).arg(edge), edges[edge].arg("XYZ"[axis]), {},
                hasSelected(window, 2), [=, &window] {
                    alignSelection(documentOf(window), axis, static_cast<Alignment>(edge),
                                   [&](const EntityId& id) { return window.level()->viewport.display().boundsOf(id); });
                });
        }
        menu->addSeparator();
    }
}

void addPrefabMenu(MainWindow& window, QMenu* menu)
{
    ActionSet& actions = window.commands();
    actions.add(menu, "prefab", Text::tr("&Make Prefab…"), {}, hasSelected(window), [&] {
        Document& document = documentOf(window);
        const QString name =
            QInputDialog::getText(&window, Text::tr("Make Prefab"), Text::tr("Name"), QLineEdit::Normal,
                                  document.level().displayName(document.selection().last()))
                .trimmed();
        if (name.isEmpty())
            return;
        // A prefab has one root.
        document.history().beginMacro(Text::tr("Make Prefab"));
        if (topmostOf(document.level(), document.selection()).size() > 1)
            groupSelection(document);
        const Status made = makePrefab(document, topmostOf(document.level(), document.selection()).last(), name);
        document.history().endMacro();
        if (!window.check(Text::tr("No Prefab Made"), made))
            document.history().undo();
    });

    const auto instance = [&] {
        return instanceOf(documentOf(window).level().entities, documentOf(window).selection().last());
    };
    const auto hasInstance = [=, isSelected = hasSelected(window)] { return isSelected() && instance(); };
    actions.add(menu, "apply_prefab", Text::tr("&Apply to Prefab"), {}, hasInstance, [=, &window] {
        window.check(Text::tr("Not Applied"), applyInstance(documentOf(window), *instance()));
    });
    actions.add(menu, "revert_prefab", Text::tr("&Revert to Prefab"), {}, hasInstance, [=, &window] {
        window.check(Text::tr("Not Reverted"), revertInstance(documentOf(window), *instance()));
    });
    actions.add(menu, "unpack_prefab", Text::tr("&Unpack"), {}, hasInstance,
                [=, &window] { unpackInstance(documentOf(window), *instance()); });
}

void addAddMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Add"));
    menu->setObjectName("addMenu");
    for (const auto& [group, entries] : window.registry().palette.asKeyValueRange()) {
        menu->addSection(group);
        for (const auto& [label, entity] : entries.asKeyValueRange()) {
            const auto place = [&window, added = entity] { window.level()->viewport.place(added); };
            window.commands()
                .add(
                    menu, "add " + label, label, {}, [&] { return window.isEditing(); }, place)
                ->setIcon(icon(paletteIconName(label, entity)));
        }
    }
}

} // namespace

void addEditMenus(MainWindow& window)
{
    ActionSet& actions = window.commands();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Edit"));
    addHistoryActions(window, menu);
    menu->addSeparator();
    addClipboardActions(window, menu);
    menu->addSeparator();
    actions.add(
        menu, "select_all", Text::tr("Select &All"), {"Ctrl+A"}, [&] { return window.isEditing(); },
        [&] { documentOf(window).select(documentOf(window).level().entities.keys()); });
    actions.add(menu, "rename", Text::tr("&Rename"), {"F2"}, hasSelected(window),
                [&] { window.level()->renameSelected(); });
    actions.add(menu, "group", Text::tr("&Group"), {"Ctrl+G"}, hasSelected(window),
                [&] { groupSelection(documentOf(window)); });
    actions.add(menu, "drop_to_ground", Text::tr("Drop to Gr&ound"), {"End"}, hasSelected(window),
                [&] { window.level()->viewport.display().dropSelectionToGround(); });
    addAlignMenu(window, menu->addMenu(Text::tr("A&lign to Last Selected")));
    addPrefabMenu(window, menu->addMenu(Text::tr("Pre&fab")));
    menu->addSeparator();
    actions.add(menu, "command_palette", Text::tr("Command Palette…"), {"Ctrl+K"}, {},
                [&] { showCommandPalette(&window, window.commands()); });
    actions.add(menu, "shortcuts", Text::tr("&Shortcuts…"), {}, {},
                [&] { showShortcutEditor(&window, window.commands()); });
    addAddMenu(window);
}

} // namespace skerry
