#include "editor/pipeline/Preparing.h"
#include "plugins/puzzle/editor/Generator.h"
#include "plugins/puzzle/editor/PatternFile.h"
#include "plugins/puzzle/runtime/Autoplay.h"
#include "plugins/puzzle/runtime/BoardPresenter.h"
#include "runtime/host/GameSession.h"
#include "tests/support/Game.h"

namespace skerry::puzzle {

namespace {

const QByteArray twoRows = "cells: ['1133', '1133']\npieces: {O: 3, I: 2, T: 1}\n";
const QMap<QString, QByteArray> patternFiles{{"patterns/a.pattern.yaml", twoRows}};

QString boardYaml(const QString& more = {})
{
    return "board: {position: [0, 0, -2], puzzle_board: {pattern: patterns/a.pattern.yaml" + more + "}}\n";
}

/// A board with no level around it, played by hand.
struct Table {
    explicit Table(const QByteArray& text = twoRows) : puzzle(must(PatternFile::parse(text, {})).pattern()) {}

    glm::vec3 at(Grid grid, Cell cell) const { return {puzzle.layout.centerOf(grid, cell), 0}; }
    glm::vec3 onTray(Shape shape, int block = 0) const { return {play.pileFor(puzzle, shape)->blocks.at(block), 0}; }

    Cue hand(glm::vec3 position, bool isGrabbing, glm::vec3 degrees = {})
    {
        return play.moveHand(puzzle,
                             {position, glm::quat_cast(composeTransform({}, degrees, glm::vec3(1))), isGrabbing});
    }

    Cue drag(glm::vec3 from, glm::vec3 to, glm::vec3 degrees = {})
    {
        hand(from, true);
        hand(to, true, degrees);
        return hand(to, false, degrees);
    }

    Hint hint()
    {
        play.askForHint(puzzle);
        return play.hint();
    }

    Puzzle puzzle;
    Play play;
};

const Play& playOf(const World& world)
{
    return world.system<Boards>().state().boards.front().play;
}

/// Steps up to the board, and then plays it.
TickInput nextInput(const World& world)
{
    TickInput input;
    input.actions.buttons.set(Button::Use, !world.focus() && world.ticks() % 2 == 1);
    for (const System* system : world.systems())
        system->autoplay(world, input);
    return input;
}

void playUntil(World& world, const std::function<bool()>& isDone)
{
    for (int tick = 0; !isDone(); ++tick) {
        if (tick == 2000)
            throw std::runtime_error("The board is not getting on");
        world.tick(nextInput(world));
    }
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aPieceIsGrabbedByAnyBlockAndLandsOnItsGhost()
    {
        for (int block = 0; block < 4; ++block) {
            Table table;
            QCOMPARE(table.hand(table.onTray(Shape::I, block) + glm::vec3(0.3F, -0.4F, 0), true), Cue::Grabbed);
            for (const float off : {-0.49F, 0.0F, 0.49F}) {
                table.hand(table.at(Grid::Back, {block, 1}) + off, true, {30, -30, 20});
                QCOMPARE(table.play.ghost(table.puzzle)->piece,
                         (Piece{1, Shape::I, CellSet::rectangle({0, 1}, {4, 1})}));
            }
            const Piece promised = table.play.ghost(table.puzzle)->piece;
            QCOMPARE(table.hand(table.play.hand().position, false, {30, -30, 20}), Cue::Placed);
            QCOMPARE(table.play.pieces(), Pieces{promised});
            QCOMPARE(table.play.leftOf(table.puzzle, Kind::I), 1);
        }
    }

    static void anyPoseGivesAWholePieceOrAReason()
    {
        Table table("cells: ['00000', '00000', '00000', '00000', '00000']");
        table.hand(table.onTray(Shape::L, 2), true);
        Random random(1);
        std::vector<Piece> landings;
        for (int i = 0; i < 2000; ++i) {
            table.hand(table.at(Grid::Front, {2, 2}), true,
                       {random.between(-180, 180), random.between(-180, 180), random.between(-180, 180)});
            const Ghost ghost = table.play.ghost(table.puzzle).value();
            QVERIFY(ghost.fit == Ghost::Fit::Fits || ghost.fit == Ghost::Fit::OutOfPlane);
            if (ghost.fit == Ghost::Fit::Fits && std::ranges::count(landings, ghost.piece) == 0)
                landings.push_back(ghost.piece);
        }
        QCOMPARE(landings.size(), 8U);
    }

    static void aRefusedPieceGoesBack()
    {
        Table table;
        table.drag(table.onTray(Shape::O), table.at(Grid::Front, {0, 0}));
        table.drag(table.onTray(Shape::O), table.at(Grid::Front, {2, 0}));
        const Layers before = coveredBy(table.play.pieces());
        const std::array<std::tuple<Cell, glm::vec3, Ghost::Fit>, 3> faults{
            {{{1, 0}, {}, Ghost::Fit::Overlaps},
             {{0, 1}, {}, Ghost::Fit::SticksOut},
             {{1, 0}, {60, 0, 0}, Ghost::Fit::OutOfPlane}}};
        for (const auto& [cell, degrees, fit] : faults) {
            table.hand(table.at(Grid::Front, {0, 0}), true);
            QCOMPARE(coveredBy(table.play.pieces()).count(), 4);
            table.hand(table.at(Grid::Front, cell), true, degrees);
            QCOMPARE(table.play.ghost(table.puzzle)->fit, fit);
            QCOMPARE(table.hand(table.at(Grid::Front, cell), false, degrees), Cue::Refused);
            QCOMPARE(coveredBy(table.play.pieces()), before);
        }
        QCOMPARE(table.drag(table.onTray(Shape::T), table.at(Grid::Back, {3, 0})), Cue::Refused);
        QCOMPARE(table.play.leftOf(table.puzzle, Kind::T), 1);
    }

    static void aClickCarriesAndButtonsTurnAndFlip()
    {
        Table table("cells: ['010', '010', '011']\npieces: {J: 1}");
        const glm::vec3 corner = table.onTray(Shape::L, 1);
        table.drag(corner, corner);
        QVERIFY(table.play.carried().isCarried);
        QVERIFY(!table.play.pileFor(table.puzzle, Shape::L));
        table.play.turn(1);
        table.play.flip();
        table.hand(table.at(Grid::Front, {1, 2}), false);
        QCOMPARE(table.hand(table.at(Grid::Front, {1, 2}), true), Cue::Solved);
        table.hand(table.at(Grid::Front, {1, 2}), false);
        QCOMPARE(table.hand(table.at(Grid::Front, {1, 2}), true), Cue::None);
    }

    static void undoTakesBackMovesAndResets()
    {
        Table table;
        std::vector<Layers> states;
        const auto note = [&] { states.push_back(coveredBy(table.play.pieces())); };
        note();
        table.drag(table.onTray(Shape::O), table.at(Grid::Front, {0, 0}));
        note();
        table.drag(table.at(Grid::Front, {1, 1}), table.at(Grid::Back, {2, 1}));
        note();
        table.drag(table.onTray(Shape::I), table.at(Grid::Front, {0, 1}));
        note();
        table.drag(table.at(Grid::Front, {0, 1}), table.onTray(Shape::T));
        QCOMPARE(table.play.leftOf(table.puzzle, Kind::I), 2);
        note();
        table.play.reset();
        QVERIFY(table.play.laid().empty());
        for (; !states.empty(); states.pop_back()) {
            table.play.undo();
            QCOMPARE(coveredBy(table.play.pieces()), states.back());
        }
        QVERIFY(!table.play.canUndo());
    }

    static void aHintContinuesFromThePosition()
    {
        // The front is two Os or two Is, and the hint follows whichever was begun.
        for (const Shape shape : {Shape::O, Shape::I}) {
            Table table;
            table.drag(table.onTray(Shape::O), table.at(Grid::Back, {2, 0}));
            table.drag(table.onTray(shape), table.at(Grid::Front, {0, 0}));
            QCOMPARE(table.hint().advice, Hint::Advice::Place);
            QCOMPARE(table.hint().piece.shape, shape);
        }
        Table table;
        table.drag(table.onTray(Shape::O), table.at(Grid::Front, {1, 0}));
        table.drag(table.onTray(Shape::O), table.at(Grid::Back, {2, 0}));
        QCOMPARE(table.hint().advice, Hint::Advice::TakeBack);
        QCOMPARE(table.hint().piece.cells, CellSet::rectangle({1, 0}, {2, 2}));
        QCOMPARE(Table("cells: ['111']").hint().advice, Hint::Advice::Hopeless);
    }

    static void followingHintsSolvesFromAnyMess()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Table table(PatternFile::write(must(generatePattern({7, 6}, Difficulty::Hard, seed, Progress())).pattern));
            Random random(seed);
            for (int i = 0; i < 12; ++i) {
                if (const Shape shape = allShapes.at(random.below(5)); table.play.pileFor(table.puzzle, shape))
                    table.drag(table.onTray(shape), table.at(gridOf(i % 2), {random.below(6), random.below(5)}));
            }
            QVERIFY(!table.play.laid().empty());
            for (int step = 0; step < 200 && !table.play.isSolved(); ++step) {
                TickInput input;
                addNextMove(table.puzzle, table.play, input);
                table.hand(input.commands.at(0).position, input.actions.buttons.has(Button::Grab),
                           input.commands.at(0).rotation);
            }
            QVERIFY(table.play.isSolved());
        }
    }

    static void aBoardTakesTheFocusAndCanPauseTheWorld()
    {
        for (const bool pauses : {false, true}) {
            Game game(boardYaml(pauses ? ", pauses_world: true" : "") +
                          "enemy: {position: [9, 0, 5], character: {role: enemy}}",
                      patternFiles);
            game.run(0.3F);
            QCOMPARE(game->usePrompt(), "Solve the puzzle");
            game.step({.buttons = {Button::Use}});
            game.step({.buttons = {Button::Use, Button::Leave}});
            QCOMPARE(game->focus().entity, EntityId("board"));
            const glm::vec3 enemy = game.actor("enemy").position();
            game.run(1, {{0, Actions::fullMove}});
            QCOMPARE(game.actor("enemy").position() == enemy, pauses);
            QVERIFY(glm::length(flattened(game.player().position())) < 0.1F);
            game.step({.buttons = {Button::Leave}});
            game.step({.buttons = {Button::Use}});
            QVERIFY(!game->focus());
        }
        Game behind("board: {position: [0, 0, 2], puzzle_board: {}}");
        behind.run(0.3F);
        QVERIFY(behind->usePrompt().isEmpty());
    }

    static void victoryIsAnnouncedOnceInARunningWorld()
    {
        Game game(boardYaml(", pauses_world: true") + "other: {position: [20, 0, 0], puzzle_board: {}}", patternFiles);
        const auto tally = [&] { return game->registry().tallies["puzzles"](*game); };
        playUntil(*game, [&] { return playOf(*game).isSolved(); });
        QCOMPARE(game->events().back().sound, AssetPath("kit/puzzle_solved.ogg"));
        playUntil(*game, [&] { return !game->focus(); });
        QCOMPARE(tally().done, 0);
        game.step();
        QCOMPARE(std::ranges::find(game->events(), events::puzzleSolved, &Event::name)->entity, EntityId("board"));
        game.run(1, {.buttons = {Button::Use}});
        QCOMPARE(game.heard["puzzle_solved"], 1);
        QVERIFY(!game->focus());
        QCOMPARE(std::pair(tally().done, tally().total), std::pair(1, 2));
        game.send({.name = "solve_puzzle", .entity = EntityId("other")});
        QCOMPARE(tally().done, 2);
        game.send({.name = "reset_puzzle", .entity = EntityId("board")});
        QVERIFY(tally().done == 1 && playOf(*game).laid().empty());
    }

    static void thePointedPieceGlowsAtHalfStrength()
    {
        Game game("board: {position: [1, 0, -2], rotation: [0, -20, 0], puzzle_board: {}}");
        playUntil(*game, [&] { return bool(game->focus()); });
        game.run(2);
        const Boards::Site& site = game->system<Boards>().sites().front();
        const Camera camera = game->cameraBetweenTicks(1);
        BoardPresenter presenter;
        const auto glowingAt = [&](glm::vec2 point) {
            TickInput input;
            presenter.feed(
                *game, {camera.position, directionOf(transformPoint(site.toWorld, {point, 0.2F}) - camera.position)},
                input);
            game->tick(input);
            Frame frame(camera, {1280, 720});
            presenter.draw(*game, 1, frame);
            return std::ranges::count(frame.draws(), 0.5F, [](const Frame::Draw& draw) { return draw.instance.glow; });
        };
        // The four blocks of an I, and the three joints between them.
        QCOMPARE(glowingAt(site.puzzle.layout.piles().front().blocks.back()), 7);
        QCOMPARE(glowingAt(site.puzzle.layout.areaOf(Grid::Target).center()), 0);
        for (const glm::vec2 corner : {site.puzzle.layout.tray().low, site.puzzle.layout.areaOf(Grid::Target).high})
            QVERIFY(
                QRectF(0, 0, 960, 720)
                    .contains(QPointF(camera.project(transformPoint(site.toWorld, {corner, 0}), {960, 720})->x, 360)));
    }

    static void aSnapshotAndARecordingRunOnAlike()
    {
        const TestProject project("board: {position: [0, 0, -2], puzzle_board: {}}");
        GameSession session(project.playable(), testRegistry().runtime, 1);
        while (playOf(session.world()).laid().size() < 2 || !playOf(session.world()).carried().isCarried) {
            QVERIFY(session.world().ticks() < 100);
            session.tick(nextInput(session.world()));
        }
        World other(project.playable(), testRegistry().runtime, 2);
        other.restore(session.world().snapshot());
        for (int tick = 0; tick < 200; ++tick) {
            session.tick(nextInput(session.world()));
            other.tick(nextInput(other));
            QCOMPARE(other.hash(), session.world().hash());
        }
        QCOMPARE(other.system<Boards>().tally().done, 1);
        GameSession replay(project.playable(), testRegistry().runtime,
                           must(Recording::parse(session.recording().toBytes(), {})));
        replay.runToEndOfReplay();
        QCOMPARE(replay.world().hash(), session.world().hash());
    }

    static void progressOutlastsAChangeOfThePattern()
    {
        Game game(boardYaml(), patternFiles);
        const auto resumed = [&](const QByteArray& pattern) {
            Game later(boardYaml(), {{"patterns/a.pattern.yaml", pattern}});
            later->system<Boards>().resume(*later, game->system<Boards>().progress(*game));
            later.run(0.1F);
            return std::tuple(playOf(*later).pieces(), later->system<Boards>().tally().done,
                              later.heard["puzzle_solved"]);
        };
        const QByteArray narrow = "cells: ['1', '1', '1', '1']";
        playUntil(*game, [&] { return playOf(*game).laid().size() == 2; });
        QVERIFY(resumed(twoRows) == std::tuple(playOf(*game).pieces(), 0, 0));
        QVERIFY(resumed(narrow) == std::tuple(Pieces(), 0, 0));
        playUntil(*game, [&] { return playOf(*game).isSolved(); });
        QVERIFY(resumed(twoRows) == std::tuple(playOf(*game).pieces(), 1, 1));
        game.run(3);
        QVERIFY(resumed(twoRows) == std::tuple(playOf(*game).pieces(), 1, 0));
        QCOMPARE(std::get<1>(resumed(narrow)), 1);
    }

    static void anUnsolvablePatternIsAProblem()
    {
        const TestProject project(boardYaml());
        const auto problemsWith = [&](const QByteArray& pattern) {
            project.write("patterns/a.pattern.yaml", pattern);
            Progress progress;
            Problems problems =
                must(prepareLevel(must(Project::open(project.folder())), {}, testRegistry(), progress)).warnings;
            std::erase_if(problems, [](const Problem& problem) { return problem.entity != EntityId("board"); });
            return problems;
        };
        QVERIFY(problemsWith(twoRows).empty());
        const Problem problem = problemsWith("cells:\n- '1133'\n- '1133'\npieces: {T: 3}").at(0);
        QCOMPARE(problem.severity, Severity::Unwinnable);

        QVERIFY2(problem.error.message.contains("patterns/a.pattern.yaml:4: "), qPrintable(problem.error.message));
        QVERIFY(problemsWith("cells: ['00']").at(0).error.message.contains("empty"));
        QVERIFY(problemsWith(twoRows + "picture: assets/gone.png").at(0).error.message.contains("gone.png"));
    }
};

} // namespace skerry::puzzle

SKERRY_TEST_MAIN(skerry::puzzle::BoardTest)

#include "BoardTest.moc"
