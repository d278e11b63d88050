#include "editor/document/Transaction.h"
#include "tests/support/EditorDriver.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

using namespace skerry;

namespace {

/// Moves the real pointer, for what only the window system can do: drags between widgets, and of docks.
void dragOnScreen(QPoint from, QPoint to)
{
    const qreal ratio = qApp->devicePixelRatio();
    QStringList steps;
    for (int step = 0; step <= 12; ++step) {
        const QPoint point = (from + (to - from) * step / 12) * ratio;
        steps << "mousemove" << QString::number(point.x()) << QString::number(point.y()) << "sleep" << "0.08";
        if (step == 0)
            steps << "mousedown" << "1" << "sleep" << "0.2";
    }
    QProcess hand;
    hand.start("xdotool", steps << "sleep" << "0.6" << "mouseup" << "1" << "sleep" << "0.6");
    waitFor([&] { return hand.state() == QProcess::NotRunning; });
}

QPoint rowOf(const QAbstractItemView& view, const QString& text, int column = 0)
{
    const QModelIndexList found = view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                      Qt::MatchRecursive | Qt::MatchStartsWith);
    return view.visualRect(found.value(0).siblingAtColumn(column)).center();
}

void clickRow(const QAbstractItemView& view, const QString& text, int column = 0)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, rowOf(view, text, column));
}

template <typename T>
T& inDock(EditorDriver& editor, const QString& dock)
{
    editor.window().docks().bringUp(dock);
    return *editor.find<QDockWidget>(dock).findChild<T*>();
}

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void aDockIsDraggedOutAndLayoutsComeBack()
    {
        const TestProject project;
        EditorDriver editor(project.folder());
        Docks& docks = editor.window().docks();
        dragOnScreen(docks["palette"].mapToGlobal(QPoint(90, 10)), editor.viewport().mapToGlobal(QPoint(400, 200)));
        QVERIFY(docks["palette"].isFloating());
        docks.saveLayout("Loose");
        editor.click("reset_layout");
        QVERIFY(!docks["palette"].isFloating());
        QTest::qWait(300);

        dragOnScreen(docks["palette"].mapToGlobal(QPoint(90, 10)),
                     docks["inspector"].mapToGlobal(docks["inspector"].rect().center()));
        QTRY_COMPARE(editor.window().dockWidgetArea(&docks["palette"]), Qt::RightDockWidgetArea);
        docks.loadLayout("Loose");
        QVERIFY(docks["palette"].isFloating());
    }

    static void thePaletteAndTheOutlinerDrag()
    {
        const TestProject project(box("crate", {5, 0, 0}, {1, 1, 1}));
        EditorDriver editor(project.folder());
        const auto& palette = inDock<QListWidget>(editor, "palette");
        dragOnScreen(palette.viewport()->mapToGlobal(palette.visualItemRect(palette.item(0)).center()),
                     editor.viewport().mapToGlobal(editor.pixelOf({-3, 0, 2})));
        QCOMPARE(editor.document().selection().size(), 1);
        const EntityId added = editor.document().selection().first();
        SKERRY_COMPARE_NEAR(glm::distance(editor.placementOf(added.text()).position, glm::vec3(-3, 0, 2)), 0, 0.1);

        const auto& tree = inDock<QTreeView>(editor, "outliner");
        dragOnScreen(tree.viewport()->mapToGlobal(rowOf(tree, palette.item(0)->text())),
                     tree.viewport()->mapToGlobal(rowOf(tree, "crate")));
        QCOMPARE(editor.placementOf(added.text()).parent.text(), "crate");
        SKERRY_COMPARE_NEAR(editor.placementOf(added.text()).position.x, -8, 0.1);
    }

    static void theOutlinerSearchesHidesLocksAndRenames()
    {
        const TestProject project("t10: {name: Tree 10}\nt9: {name: Tree 9}\ngift: {parent: t9, pickup: {}}");
        EditorDriver editor(project.folder());
        auto& tree = inDock<QTreeView>(editor, "outliner");
        QVERIFY(rowOf(tree, "Tree 9").y() < rowOf(tree, "Tree 10").y());
        clickRow(tree, "Tree 9", 1);
        QVERIFY(editor.level().bench->hidden().contains(EntityId("gift")));
        clickRow(tree, "floor", 2);
        QVERIFY(editor.placementOf("floor").locked);

        clickRow(tree, "Tree 10");
        editor.click("rename");
        QTest::keyClicks(tree.findChild<QLineEdit*>(), "Ash");
        QTest::keyClick(tree.findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(editor.placementOf("t10").name, "Ash");
        QCOMPARE(tree.selectionModel()->selectedIndexes().value(0).row(), 0);

        QTest::keyClicks(&editor.find<QLineEdit>("outlinerSearch"), "pickup");
        QCOMPARE(tree.model()->rowCount(), 1);
        clickRow(inDock<QListView>(editor, "history"), "Opened");
        QVERIFY(!editor.window().isWindowModified() && editor.level().bench->hidden().isEmpty());
    }

    static void numbersAreScrubbedInOneStepAndReset()
    {
        const TestProject project("p: {pickup: {amount: 10}}\nq: {pickup: {}}");
        EditorDriver editor(project.folder());
        editor.select({"q", "p"});
        const auto amountOf = [&](const QString& id) {
            return editor.document().level().entities[EntityId(id)].components["pickup"].value("amount", 0.0F);
        };
        auto* field = editor.find<QDoubleSpinBox>("pickup.amount").findChild<QLineEdit*>();
        const auto scrub = [&] {
            QTest::mousePress(field, Qt::LeftButton, {}, {10, 5});
            for (const int x : {25, 40, 70})
                QTest::mouseMove(field, {x, 5});
        };
        scrub();
        QTest::keyClick(field->parentWidget(), Qt::Key_Escape);
        QTest::mouseRelease(field, Qt::LeftButton);
        QVERIFY(amountOf("p") == Value(10.0F) && amountOf("q") == Value(0.0F));
        QCOMPARE(editor.document().history().count(), 0);

        scrub();
        QTest::mouseRelease(field, Qt::LeftButton);
        QVERIFY(amountOf("p") == Value(30.0F) && amountOf("q") == Value(30.0F));
        QCOMPARE(editor.document().history().count(), 1);
        QTest::mouseClick(&editor.find<QWidget>("reset pickup.amount"), Qt::LeftButton);
        QVERIFY(amountOf("p") == Value(0.0F));
    }

    static void aProblemLeadsToItsCulpritAndOffersAFix()
    {
        const TestProject project(
            "start: {player_start: {}}\ngoal: {position: [30, 0, 0], rules: {win: keys}, colour: red}");
        EditorDriver editor(project.folder());
        const auto& list = inDock<QTreeWidget>(editor, "problems");
        for (const QString problem : {"The level cannot be won", "'colour' is not known"}) {
            clickRow(list, problem);
            QCOMPARE(editor.document().selection(), EntityIds{EntityId("goal")});
            SKERRY_COMPARE_NEAR(editor.level().viewport.camera().focus().x, 30, 0.01);
            QTest::mouseClick(&editor.find<QPushButton>("fix"), Qt::LeftButton);
            editor.waitUntilPrepared();
        }
        QVERIFY(editor.level().bench->problems().empty());
    }

    static void commandsAreFoundByNameAndRebound()
    {
        const TestProject project;
        {
            EditorDriver editor(project.folder());
            editor.pressKey(Qt::Key_K, Qt::ControlModifier);
            auto* search = editor.find<QDialog>("commandPalette").findChild<QLineEdit*>();
            QTest::keyClicks(search, "add key");
            QTest::keyClick(search, Qt::Key_Return);
            QTRY_COMPARE(editor.document().level().entities.size(), 2);

            editor.click("shortcuts");
            auto& dialog = editor.find<QDialog>("shortcutEditor");
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "tools scale");
            QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_E);
            QTRY_COMPARE(editor.find<QAction>("scale").shortcut(), QKeySequence("E"));
        }
        EditorDriver editor(project.folder());
        editor.pressKey(Qt::Key_E);
        QCOMPARE(editor.window().toolSettings().mode, GizmoMode::Scale);
    }

    static void projectSettingsTheWelcomePageAndAPulledLevel()
    {
        const TestProject project;
        project.write("project.yaml", "format: 1 # kept\n");
        EditorDriver editor(project.folder());
        editor.click("project_settings");
        QTest::keyClicks(&editor.find<QLineEdit>("project.name"), "no");
        QTest::keyClick(&editor.find<QLineEdit>("project.name"), Qt::Key_Return);
        QTRY_COMPARE(project.read("project.yaml"), "format: 1 # kept\nname: \"no\"\n");

        editor.click("close_project");
        QVERIFY(!editor.window().level());
        QVERIFY(editor.find<QListWidget>("samples").count() > 0 && editor.find<QListWidget>("templates").count() > 0);
        clickRow(editor.find<QListWidget>("recent"), "no");
        editor.waitUntilPrepared();

        editor.click("add Key");
        project.write("levels/main.level.yaml", "entities: {pulled: {}}");
        EditorDriver::answerNextDialog("Do Not Save");
        editor.click("save");
        QCOMPARE(project.read("levels/main.level.yaml"), "entities: {pulled: {}}");
        QVERIFY(editor.window().isWindowModified());
    }
};

SKERRY_WINDOW_TEST_MAIN(DocksTest)

#include "DocksTest.moc"
