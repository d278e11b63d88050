#include "editor/ui/AssetGrid.h"
#include "plugins/puzzle/editor/PaintCanvas.h"
#include "plugins/puzzle/editor/PatternList.h"
#include "plugins/puzzle/editor/PlayCanvas.h"
#include "plugins/puzzle/runtime/Boards.h"
#include "tests/support/EditorDriver.h"

#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace skerry::puzzle {

namespace {

const QString boardAhead = "board: {position: [0, 0, -2], puzzle_board: {pattern: patterns/door.pattern.yaml}}\n";
const QByteArray door = "# By the gate\ncells: ['1133', '1133']\npieces: {O: 1, I: 2}\n";

/// The real pointer and keys.
void byHand(const QString& steps)
{
    QProcess hand;
    hand.start("xdotool", steps.split(' '));
    waitFor([&] { return hand.state() == QProcess::NotRunning; });
}

struct Handling {
    int turns = 0;
    bool flips = false;
    glm::vec2 spot{};
};

/// What brings the carried piece onto `piece`, tried out on a copy of the game.
Handling handlingFor(const Puzzle& puzzle, const Play& play, const Piece& piece)
{
    for (int way = 0; way < 8; ++way) {
        for (const glm::vec2 spot : puzzle.layout.blocksOf(piece)) {
            Play trial = play;
            trial.turn(way % 4);
            if (way >= 4)
                trial.flip();
            trial.moveHand(puzzle, {{spot, 0}, {1, 0, 0, 0}, true});
            if (trial.ghost(puzzle)->piece == piece)
                return {way % 4, way >= 4, spot};
        }
    }
    throw std::runtime_error("The piece does not go there");
}

/// The editor on a level with a board, and its Patterns dock opened from the Inspector.
struct Dock {
    Dock()
    {
        editor.select({"board"});
        QTest::mouseClick(&editor.find<QPushButton>("edit pattern"), Qt::LeftButton);
        awaitStatus("Solvable in exactly one way");
    }

    void click(const QString& name)
    {
        QTest::mouseClick(&editor.find<QAbstractButton>(name), Qt::LeftButton);
        QCoreApplication::processEvents();
    }
    Pattern onDisk(const QString& name = "door") const
    {
        return must(PatternFile::load(project.path("patterns/" + name + ".pattern.yaml"))).pattern();
    }
    QString openName()
    {
        const AssetList::Item* item = static_cast<AssetGrid&>(editor.find<QListView>("pattern list")).selectedItem();
        return item ? item->asset.path.text() : QString();
    }
    PlayCanvas& canvas() { return static_cast<PlayCanvas&>(editor.find<QWidget>("pattern play")); }

    void awaitStatus(const QString& words)
    {
        waitFor([&] { return editor.find<QLabel>("pattern status").text().contains(words); });
    }

    static void drag(QWidget& widget, QPointF from, QPointF to)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(&widget, to.toPoint());
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    }

    void paint(Cell from, Cell to)
    {
        auto& paint = static_cast<PaintCanvas&>(editor.find<QWidget>("pattern paint"));
        drag(paint, paint.viewOf(Grid::Fusion).rectOf(from).center(), paint.viewOf(Grid::Fusion).rectOf(to).center());
    }

    void lay(Shape shape, Grid grid, Cell cell)
    {
        const Puzzle puzzle = canvas().puzzle();
        drag(canvas(), canvas().pixelOf(canvas().play().pileFor(puzzle, shape)->blocks.front()),
             canvas().pixelOf(puzzle.layout.centerOf(grid, cell)));
    }

    static QString prepared(const TestProject& made)
    {
        made.write("patterns/door.pattern.yaml", door);
        return made.folder();
    }

    TestProject project{boardAhead};
    EditorDriver editor{prepared(project)};
};

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aBoardIsSolvedWithTheMouseAndAGateOpens()
    {
        const TestProject project("board: {position: [0, 0, -2], puzzle_board: {pauses_world: true}}\n"
                                  "gate: {position: [6, 0, -2], gate: {}, wiring: {links: [{when: puzzle_solved, "
                                  "source: board, action: open_gate}]}}");
        EditorDriver editor(project.folder());
        editor.click("play");
        const World& world = editor.level().player.game()->session().world();
        const Boards::Site& site = world.system<Boards>().sites().front();
        const auto play = [&]() -> const Play& { return world.system<Boards>().state().boards.front().play; };
        const auto isGateOpen = [&] { return world.collision().isClearBetween({6, 1, 0}, {6, 1, -4}); };
        const auto pointAt = [&](glm::vec2 spot) {
            const glm::vec2 size(editor.viewport().width(), editor.viewport().height());
            const glm::vec2 pixel =
                world.cameraBetweenTicks(1).project(transformPoint(site.toWorld, {spot, 0.2F}), size).value();
            const QPoint point = editor.viewport().mapToGlobal(QPointF(pixel.x, pixel.y).toPoint()) *
                                 editor.viewport().devicePixelRatio();
            byHand(QString("mousemove %1 %2").arg(point.x()).arg(point.y()));
            waitFor([&] { return glm::distance(glm::vec2(play().hand().position), spot) < 0.3F; });
        };
        const auto turnBy = [&](const QString& button) {
            const glm::quat before = play().carriedRotation();
            byHand("click " + button);
            waitFor([&] { return play().carriedRotation() != before; });
        };

        waitFor([&] { return !world.usePrompt().isEmpty(); });
        byHand("key e");
        waitFor([&] { return world.focus() && glm::distance(world.camera().position, world.focus().eye) < 0.01F; });
        for (const Piece& piece : site.puzzle.solution) {
            QVERIFY(!isGateOpen());
            pointAt(play().pileFor(site.puzzle, piece.shape)->blocks.back());
            byHand("mousedown 1");
            waitFor([&] { return play().carried().isCarried; });
            const Handling handling = handlingFor(site.puzzle, play(), piece);
            for (int turn = 0; turn < handling.turns; ++turn)
                turnBy("4");
            if (handling.flips)
                turnBy("3");
            pointAt(handling.spot);
            byHand("mouseup 1");
            waitFor([&] { return !play().carried().isCarried; });
            QCOMPARE(play().pieces().back(), piece);
        }
        QVERIFY(play().isSolved());
        waitFor(isGateOpen);
        QVERIFY(!world.focus());
    }

    static void paintingIsJudgedSavedShownAndUndone()
    {
        Dock dock;
        const Pattern before = dock.onDisk();
        const Workbench& bench = *dock.editor.level().bench;
        const auto onBoard = [&] {
            return bench.assets()->find<PatternAsset>(AssetPath("patterns/door.pattern.yaml"))->data().pattern;
        };
        const auto isProblem = [&] {
            return std::ranges::count(bench.problems(), "unsolvable_pattern", &Problem::code) == 1;
        };

        dock.editor.find<QSpinBox>("pattern height").stepUp();
        dock.editor.find<QSpinBox>("pattern width").stepDown();
        QCOMPARE(dock.onDisk().size, glm::ivec2(4, 3));
        QTest::keyClick(&dock.editor.find<QWidget>("pattern paint"), Qt::Key_2);
        dock.paint({0, 2}, {2, 2});
        dock.awaitStatus("row 1, column 3 of the back layer has an area of 7");
        QTRY_VERIFY(isProblem());
        QCOMPARE(onBoard(), dock.onDisk());
        dock.paint({3, 2}, {3, 2});
        dock.awaitStatus("takes 4 pieces, but the supply has 3");
        dock.click("pattern any");
        dock.awaitStatus("Solvable in 8 ways");
        QTRY_VERIFY(!isProblem());
        QVERIFY(dock.project.read("patterns/door.pattern.yaml").startsWith("# By the gate"));

        for (int step = 0; step < 4; ++step)
            dock.editor.click("undo");
        QCOMPARE(dock.project.read("patterns/door.pattern.yaml"), door);
        dock.awaitStatus("exactly one way");
        QTRY_COMPARE(onBoard(), before);

        dock.project.write("patterns/door.pattern.yaml", "cells: ['11', '1']");
        QTRY_VERIFY(dock.editor.find<QLabel>("pattern notice").text().contains("Row 2 has 1 cells"));
    }

    static void patternsAreLaidAndTestPlayed()
    {
        Dock dock;
        dock.click("pattern mode test");
        dock.click("pattern hint");
        dock.awaitStatus("golden cells");
        dock.lay(Shape::I, Grid::Front, {1, 0});
        dock.lay(Shape::I, Grid::Front, {0, 0});
        dock.lay(Shape::I, Grid::Front, {0, 1});
        dock.lay(Shape::O, Grid::Back, {2, 0});
        dock.awaitStatus("Solved!");
        QCOMPARE(dock.project.read("patterns/door.pattern.yaml"), door);

        dock.click("pattern mode lay");
        QCOMPARE(dock.canvas().play().laid().size(), 3U);
        dock.lay(Shape::O, Grid::Back, {0, 0});
        QCOMPARE(dock.onDisk(),
                 must(PatternFile::parse("cells: ['3333', '3333']\npieces: {O: 2, I: 2}", {})).pattern());
        dock.awaitStatus("Solvable in 2 ways");
        dock.editor.click("undo");
        QTRY_COMPARE(dock.canvas().play().laid().size(), 3U);
    }

    static void patternsAreMadeCopiedRenamedAndDeleted()
    {
        Dock dock;
        dock.click("patterns duplicate");
        QTRY_COMPARE(dock.openName(), "patterns/door 2.pattern.yaml");
        QCOMPARE(dock.onDisk("door 2"), dock.onDisk());
        dock.click("patterns delete");
        QVERIFY(!QFileInfo::exists(dock.project.path("patterns/door 2.pattern.yaml")));
        QTRY_COMPARE(dock.openName(), "patterns/door.pattern.yaml");

        dock.click("patterns rename");
        auto* name = dock.editor.find<QListView>("pattern list").findChild<QLineEdit*>();
        QTest::keyClicks(name, "vault\r");
        QTRY_COMPARE(dock.openName(), "patterns/vault.pattern.yaml");
        QCOMPARE(dock.editor.document().level().all<Board>().front().component.pattern,
                 AssetPath("patterns/vault.pattern.yaml"));

        dock.click("patterns add");
        dock.awaitStatus("is empty");
        EditorDriver::answerNextDialog("Generate");
        dock.click("patterns generate_pattern");
        dock.awaitStatus("exactly one way  ·  Medium");
        QCOMPARE(dock.onDisk("Medium").size, glm::ivec2(6, 6));
    }

    static void aPictureIsShownAndFollowsItsFile()
    {
        Dock dock;
        QImage image(8, 4, QImage::Format_RGB32);
        image.fill(Qt::green);
        image.save(dock.project.path("assets/leaf.png"));
        dock.project.write("patterns/door.pattern.yaml", door + "picture: assets/leaf.png\n");
        const auto isShown = [&] {
            Frame frame(Camera::lookingAt({0, 1, 3}, {0, 1, 0}), {640, 360});
            dock.editor.level().bench->stage().draw(frame);
            return std::ranges::any_of(frame.draws(), [](const Frame::Draw& draw) {
                return draw.material->texture && draw.material->texture->size == glm::ivec2(8, 4);
            });
        };
        QTRY_VERIFY(isShown());
        dock.editor.level().tasks.rename(AssetPath("assets/leaf.png"), "tree");
        QTRY_COMPARE(dock.onDisk().picture, AssetPath("assets/tree.png"));
    }

    static void theDockIsClosedAtFirstAndPartOfLayouts()
    {
        const TestProject project;
        EditorDriver editor(project.folder());
        Docks& docks = editor.window().docks();
        QVERIFY(docks["patterns"].isHidden() && !editor.window().findChild<QWidget*>("pattern list"));
        editor.click("show_patterns");
        QTRY_VERIFY(editor.find<QWidget>("pattern list").isVisible());
        docks.saveLayout("Puzzles");
        editor.click("reset_layout");
        QVERIFY(docks["patterns"].isHidden());
        docks.loadLayout("Puzzles");
        QTRY_VERIFY(editor.find<QWidget>("pattern list").isVisible());
    }
};

} // namespace skerry::puzzle

SKERRY_WINDOW_TEST_MAIN(skerry::puzzle::PuzzleTest)

#include "PuzzleTest.moc"
