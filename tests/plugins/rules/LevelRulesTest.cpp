#include "editor/document/Clipboard.h"
#include "editor/document/PrefabEditing.h"
#include "editor/document/Transaction.h"
#include "plugins/rules/editor/LinkOverlay.h"
#include "plugins/rules/editor/LinkTool.h"
#include "plugins/rules/runtime/Agenda.h"
#include "plugins/rules/runtime/Counting.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/Platforms.h"
#include "plugins/rules/runtime/Referee.h"
#include "runtime/simulation/SavedGame.h"
#include "tests/support/Game.h"

using namespace skerry;

namespace {

constexpr Actions forward{{0, Actions::fullMove}};

class Run : public Game {
public:
    using Game::Game;

    bool isOpen(const QString& gate) { return world.system<Gates>().stateOf(EntityId(gate)).isOpen; }
    int count(const QString& counter) { return world.system<Counters>().stateOf(EntityId(counter)).count; }

    void order(const QString& name, const QString& entity = {}, const QString& text = {})
    {
        send({.name = name, .text = text, .entity = EntityId(entity)});
    }

    void goTo(glm::vec3 position)
    {
        send({"teleport", ActorId::None, position});
        run(0.1F);
    }

    void kill(const QString& entity)
    {
        send({"strike_down", actor(entity).id});
        run(0.1F);
    }

    World& world = **this;
};

/// With commands that stand in for a blow and for a puzzle.
const RuntimeRegistry& withStandIns()
{
    static const RuntimeRegistry registry = [] {
        RuntimeRegistry more = testRegistry().runtime;
        more.commands["strike_down"] = [](World& world, const Command& command) {
            world.damage(*world.find(command.actor), 1e6F, ActorId::None);
        };
        more.commands["solve"] = [](World& world, const Command& command) {
            world.run({.name = "count", .entity = EntityId("solved")});
            world.announce({.name = events::puzzleSolved, .entity = command.entity});
        };
        more.tallies["puzzles"] = [](const World& world) {
            return Tally{world.system<Counters>().stateOf(EntityId("solved")).count, 2};
        };
        return more;
    }();
    return registry;
}

/// Every kind of rule has something to do in it.
constexpr auto busyRules = R"(
    start: {player_start: {}}
    pad: {position: [0, 0, -3], trigger: {}, wiring: {links: [{action: toggle_gate, target: door, delay: 0.5, fires: always}, {when: left, action: disable, target: guard}, {action: count, target: tally, fires: always}]}}
    door: {position: [0, 0, -8], gate: {}}
    lift: {position: [6, 0, 0], platform: {stops: [{offset: [0, 3, 0]}, {offset: [4, 3, 0]}], speed: 4, wait: 0.2}}
    clock: {timer: {seconds: 0.7, repeats: true}, wiring: {links: [{when: timer, action: count, target: tally, fires: always}]}}
    tally: {counter: {goal: 4}, wiring: {links: [{when: counted, action: set_objective, text: Run, target: door}]}}
    guard: {position: [-9, 0, 9], character: {role: neutral}}
    victim: {position: [9, 0, 9], character: {role: neutral}}
    key: {position: [0, 0, -1.5], pickup: {item: key}}
    flag: {position: [0, 0, -12], rotation: [0, 90, 0], checkpoint: {}}
    goal: {rules: {}})";

std::unique_ptr<Workbench> openBench(const TestProject& project)
{
    auto bench = must(Workbench::open(project.folder(), {}, testRegistry()));
    if (!QTest::qWaitFor([&] { return bench->isPrepared(); }, 30'000))
        throw std::runtime_error("The level was not prepared");
    return bench;
}

} // namespace

class LevelRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aTriggerOpensAGateAfterItsDelay()
    {
        Run run(R"(door: {position: [0, 0, -4], gate: {size: [20, 3, 0.3]}}
            pad: {position: [9, 0, 9], trigger: {}, wiring: {links: [{action: open_gate, target: door, delay: 1}]}})");
        run.run(2, forward);
        QVERIFY(run.player().position().z > -4);
        run.goTo({9, 0, 9});
        run.run(0.8F);
        QVERIFY(!run.isOpen("door"));
        run.run(1.3F);
        QCOMPARE(run.heard["gate_opened"], 1);
        run.goTo({});
        run.run(2, forward);
        QVERIFY(run.player().position().z < -5);
    }

    static void aGateChangesPathsOnlyAsItLeavesAndReachesItsPlace()
    {
        Run run("door: {position: [0, 0, -4], gate: {}}\nlift: {position: [8, 0, 0], platform: {wait: 0}}");
        const auto changesAfter = [&](const QString& command) {
            run.order(command, "door");
            size_t changes = run.world.changedRegions().size();
            for (int tick = 0; tick < 90; ++tick) {
                run.step();
                changes += run.world.changedRegions().size();
            }
            return changes;
        };
        QCOMPARE(changesAfter("close_gate"), 0);
        QCOMPARE(changesAfter("open_gate"), 1);
        QCOMPARE(changesAfter("close_gate"), 1);
    }

    static void aGateDoesNotCloseOnAnyone()
    {
        Run run("door: {gate: {open: true, slides: up}}");
        run.order("close_gate", "door");
        run.run(2);
        QCOMPARE(run.heard["gate_closed"], 0);
        run.run(2, forward);
        QCOMPARE(run.heard["gate_closed"], 1);
    }

    static void gatesNeedTheirKeys()
    {
        Run run(R"(near: {position: [0, 0, -3], gate: {keys: 2}}
            used: {position: [0, 0, -9], gate: {keys: 1, opened_by: use}})");
        run.order("set_keys", {}, "1");
        run.run(2, forward);
        QVERIFY(!run.isOpen("near"));
        QCOMPARE(run.messages, {"This gate needs 2 keys"});
        run.order("set_keys", {}, "2");
        run.run(4, forward);
        QVERIFY(run.isOpen("near") && !run.isOpen("used"));
        QCOMPARE(run.world.usePrompt(), "Open the gate");
        run.step({.buttons = {Button::Use}});
        QVERIFY(run.isOpen("used"));
        QCOMPARE(run.player().keys, 2);
    }

    static void linksFireOnceOrAlwaysAndOnlyIfTheirConditionsHold()
    {
        Run run(
            R"(pad: {position: [0, 0, -9], trigger: {}, wiring: {links: [{action: count, target: once}, {action: count, target: always, fires: always, amount: 2}, {action: count, target: keyed, conditions: [{test: keys}, {test: gate_open, entity: door, not: true}]}]}}
            door: {position: [9, 0, 9], gate: {}}
            once: {counter: {}}
            always: {counter: {}}
            keyed: {counter: {}})");
        const auto visit = [&] {
            run.goTo({0, 0, -9});
            run.goTo({});
        };
        visit();
        run.order("set_keys", {}, "1");
        run.order("open_gate", "door");
        visit();
        QCOMPARE(run.count("keyed"), 0);
        run.order("close_gate", "door");
        visit();
        visit();
        QCOMPARE((std::array{run.count("once"), run.count("always"), run.count("keyed")}), (std::array{1, 8, 1}));
        QCOMPARE(run.heard["left"], 4);
    }

    static void aThinVolumeIsNotMissedAtSpeed()
    {
        Run run("start: {position: [0, 60, 0], player_start: {}}\nnet: {position: [0, 9, 0], kill_volume: {size: [4, "
                "0.1, 4]}}");
        run.run(5);
        QCOMPARE(run.world.outcome(), Outcome::Died);
    }

    static void deathsKeysPuzzlesAndUseAreEvents()
    {
        Run run(
            R"(band: {wiring: {links: [{when: died, action: show_message, text: All dead, conditions: [{test: dead}]}]}}
            a: {parent: band, position: [20, 0, 0], character: {role: neutral}}
            b: {parent: band, position: [24, 0, 0], character: {role: neutral}}
            other: {position: [28, 0, 0], character: {role: neutral}}
            key: {position: [0, 0, 9], pickup: {item: key}}
            board: {wiring: {links: [{when: puzzle_solved, action: show_message, text: Solved}, {when: key_taken, any_source: true, action: show_message, text: Got it, conditions: [{test: puzzle_solved}]}]}}
            lever: {position: [-9, 0, 0], trigger: {prompt: Pull}, wiring: {links: [{when: used, action: show_message, text: Pulled}]}})",
            {}, withStandIns());
        run.kill("other");
        run.kill("a");
        run.order("solve", "elsewhere");
        run.goTo({-9, 0, 0});
        QCOMPARE(run.messages, QStringList());
        QCOMPARE(run.world.usePrompt(), "Pull");
        run.step({.buttons = {Button::Use}});
        run.kill("b");
        run.order("solve", "board");
        run.goTo({0, 0, 9});
        run.run(0.5F);
        QCOMPARE(run.messages.mid(0, 3), (QStringList{"Pulled", "All dead", "Solved"}));
        QVERIFY(run.messages.contains("Got it"));
    }

    static void timersAndCountersDriveTheOtherActions()
    {
        Run run(box("wall", {0, 0, -3}, {9, 3, 1}) + R"(
            clock: {timer: {seconds: 1, repeats: true, running: false}, wiring: {links: [{when: started, action: start_timer, delay: 1}, {when: timer, action: count, target: three, fires: always}]}}
            three: {counter: {goal: 3}, wiring: {links: [{when: counted, action: stop_timer, target: clock}, {when: counted, action: disable, target: wall}, {when: counted, action: enable, target: ghost}, {when: counted, action: give_item, item: kit/key.item.yaml}, {when: counted, action: play_sound, sound: kit/gate.ogg}, {when: counted, action: set_objective, text: Go on}, {when: counted, action: lose, text: Too slow, delay: 4}]}}
            ghost: {enabled: false, position: [20, 0, 20], character: {role: neutral}})");
        run.run(3.9F, forward);
        QVERIFY(run.player().position().z > -3 && run.world.actors().back().isDormant);
        run.run(3, forward);
        QCOMPARE(run.heard["timer"], 3);
        QVERIFY(run.player().position().z < -5 && !run.world.actors().back().isDormant);
        QCOMPARE(run.player().keys, 1);
        QCOMPARE(run.heard["sound_played"], 1);
        QCOMPARE(run.world.system<Referee>().state().objective, "Go on");
        QCOMPARE(run.world.outcome(), Outcome::Playing);
        run.run(1.3F);
        QCOMPARE(run.world.outcome(), Outcome::Died);
        QCOMPARE(run.messages.last(), "Too slow");
    }

    static void everyActionIsACommand()
    {
        for (const QString& action : linkActionNames())
            QVERIFY2(testRegistry().runtime.commands.contains(action), qPrintable(action));
    }

    static void linksThatMultiplyEachOtherStayBounded()
    {
        const QString again = "{when: counted, action: count, fires: always}";
        Run run("loop: {counter: {goal: 1, repeats: true}, wiring: {links: [{when: started, action: count}, " + again +
                ", " + again + "]}}");
        run.run(1);
        QCOMPARE(run.world.system<Agenda>().state().due.size(), Agenda::mostDue);
    }

    static void aPlatformCarriesThePlayerThroughItsStops()
    {
        Run run(R"(start: {position: [0.5, 0.4, 0], player_start: {}}
            lift: {rotation: [0, 90, 0], platform: {route: called, speed: 4, wait: 0, stops: [{offset: [0, 4, 0]}, {offset: [0, 4, -8]}]}})");
        run.run(1);
        QCOMPARE(run.heard["platform_arrived"], 0);
        const auto ride = [&](const QString& stop) {
            run.order("move_platform", "lift", stop);
            float drift = 0;
            for (int tick = 0; tick < ticksIn(3.5F); ++tick) {
                run.step();
                const glm::vec3 base = run.world.system<Platforms>().boxOf(0)[3];
                drift = std::max(drift, glm::distance(run.player().position(), base + glm::vec3(0.5F, 0.4F, 0)));
            }
            return drift;
        };
        SKERRY_COMPARE_NEAR(ride("3"), 0, 0.05);
        SKERRY_COMPARE_NEAR(glm::distance(run.player().position(), {-7.5F, 4.4F, 0}), 0, 0.05);
        SKERRY_COMPARE_NEAR(ride("1"), 0, 0.05);
        QCOMPARE(run.heard["platform_arrived"], 4);
    }

    static void platformsShuttleLoopAndWaitForARider()
    {
        Run run(R"(a: {position: [9, 0, 0], platform: {speed: 6, wait: 0}}
            b: {position: [19, 0, 0], platform: {route: loop, speed: 6, wait: 0, stops: [{offset: [0, 6, 0]}, {offset: [0, 6, 8]}]}}
            c: {position: [-9, 0, 0], platform: {route: ridden, speed: 6, wait: 0.2, stops: [{offset: [0, 3, 0]}]}})");
        const auto& platforms = run.world.system<Platforms>();
        run.run(4.5F);
        SKERRY_COMPARE_NEAR(platforms.boxOf(0)[3].z, -3, 0.7);
        SKERRY_COMPARE_NEAR(glm::distance(glm::vec3(platforms.boxOf(1)[3]), {19, 3, 0}), 0, 0.7);
        QCOMPARE(platforms.boxOf(2)[3].y, 0);
        run.order("stop_platform", "a");
        const glm::mat4 halted = platforms.boxOf(0);
        run.goTo({-9, 0.4F, 0});
        run.run(2);
        SKERRY_COMPARE_NEAR(run.player().position().y, 3.4, 0.05);
        run.goTo({});
        run.run(2);
        QCOMPARE(platforms.boxOf(2)[3].y, 0);
        QVERIFY(platforms.boxOf(0) == halted);
    }

    static void killVolumesKillOrSendBack()
    {
        Run run(R"(lava: {position: [0, 0, -6], kill_volume: {player: respawn}}
            blade: {position: [12, 0, 0], rotation: [0, 45, 0], kill_volume: {size: [10, 1, 1]}}
            off: {position: [-12, 0, 0], enabled: false, kill_volume: {}})");
        QVERIFY(glm::distance(run.world.paths().nearestPoint({0, 0, -6}, {9, 1, 9}).value(), {0, 0, -6}) > 2.5F);
        run.run(3, forward);
        QVERIFY(run.player().isAlive() && run.player().position().z > -3.1F && run.heard["appeared"] > 0);
        run.goTo({-12, 0, 0});
        run.goTo({14, 0, 2});
        QVERIFY(run.player().isAlive());
        run.goTo({14, 0, -2});
        QCOMPARE(run.world.outcome(), Outcome::Died);
    }

    static void puzzlesOrALinkCanWin()
    {
        Run puzzles("goal: {rules: {win: puzzles}}\nsolved: {counter: {}}", {}, withStandIns());
        puzzles.order("solve", "a");
        puzzles.run(0.2F);
        QCOMPARE(puzzles.world.outcome(), Outcome::Playing);
        puzzles.order("solve", "b");
        QCOMPARE(puzzles.world.outcome(), Outcome::Won);

        Run linked("goal: {position: [0, 0, -6], rules: {win: links}, trigger: {}, wiring: {links: [{action: win}]}}");
        linked.run(0.5F);
        QCOMPARE(linked.world.outcome(), Outcome::Playing);
        linked.run(2, forward);
        QCOMPARE(linked.world.outcome(), Outcome::Won);
    }

    static void keysWakeOnlyBossesThatAreEnabled()
    {
        Run run(R"(goal: {rules: {keys: 1, boss_message: He comes}}
            boss: {position: [30, 0, 0], character: {role: boss}}
            later: {enabled: false, position: [-30, 0, 0], character: {role: boss}})");
        run.order("set_keys", {}, "1");
        QVERIFY(run.messages.contains("He comes"));
        QCOMPARE(std::ranges::count(run.world.actors(), true, &Actor::isDormant), 1);
    }

    static void aRestoredWorldRunsOnAlike()
    {
        Run run(busyRules);
        World other(run.world.playable(), testRegistry().runtime, 2);
        for (int round = 0; round < 12; ++round) {
            other.restore(run.world.snapshot());
            const Actions actions{{0, round % 4 == 3 ? -Actions::fullMove : Actions::fullMove}};
            for (int tick = 0; tick < 37; ++tick) {
                run.step(actions);
                other.tick({actions});
            }
            QCOMPARE(other.hash(), run.world.hash());
        }
        QVERIFY(run.heard["gate_moved"] > 0 && run.heard["platform_arrived"] > 0 && run.heard["counted"] > 0);
    }

    static void progressOutlivesAnUpdateOfTheLevel()
    {
        Run played(busyRules, {}, withStandIns());
        played.kill("victim");
        for (int tick = 0; tick < 600 && played.heard["checkpoint_reached"] == 0; ++tick)
            played.step(forward);
        QCOMPARE(played.heard["checkpoint_reached"], 1);
        const QString saved = QString::fromUtf8(SavedGame{"main", {}, progressOf(played.world)}.toBytes());

        // New entities come before the old ones, a link before its fellows, and the checkpoint has moved.
        Run updated(
            QString(busyRules)
                .replace("[0, 0, -12]", "[5, 0, -15]")
                .replace("links: [{action: toggle", "links: [{action: show_message, text: New}, {action: toggle") +
            "\nanother: {position: [20, 0, 0], gate: {}}\naide: {position: [20, 0, 9], character: {role: neutral}}");
        updated.order(resumeCommand, {}, saved);
        SKERRY_COMPARE_NEAR(glm::distance(updated.player().position(), {5, 0, -15}), 0, 0.05);
        SKERRY_COMPARE_NEAR(updated.world.camera().yaw, pi / 2, 0.01);
        QCOMPARE(updated.player().keys, 1);
        QVERIFY(updated.isOpen("door") && !updated.isOpen("another") && !updated.world.isEnabled(EntityId("guard")));
        QCOMPARE(updated.count("tally"), played.count("tally"));
        QCOMPARE(updated.world.actors().size(), 3);
        updated.goTo({0, 0, -1.5F});
        updated.run(0.5F);
        QCOMPARE(updated.player().keys, 1);
        QCOMPARE(updated.messages, {"New"});

        Run rebuilt(QString(busyRules).replace("flag:", "banner:"));
        rebuilt.order(resumeCommand, {}, saved);
        QVERIFY(!rebuilt.isOpen("door") && rebuilt.player().position().z > -1);
        SKERRY_VERIFY_CONTAINS(rebuilt.messages.join(' '), "has changed since the game was saved");
    }

    static void aSaveKeepsDestructionAndPuzzles()
    {
        Run run(R"(town: {position: [100, 0, 0], city: {size: [48, 48]}}
            a: {position: [0, 0, -9], puzzle_board: {}, wiring: {links: [{when: puzzle_solved, action: open_gate, target: door}]}}
            b: {position: [12, 0, -9], puzzle_board: {}}
            door: {position: [-9, 0, 0], gate: {}}
            goal: {rules: {win: puzzles}})");
        const auto solidVoxels = [&] {
            int count = 0;
            for (int x = 80; x < 120; ++x) {
                for (int z = -20; z < 20; ++z)
                    count += run.world.collision().raycast({glm::vec3(x + 0.1, 1.1, z + 0.1), {1, 0, 0}}, 1) ? 1 : 0;
            }
            return count;
        };
        const int whole = solidVoxels();
        run.world.strike({.point = {100, 1, 8}, .amount = 100000, .radius = 8});
        run.order("solve_puzzle", "a");
        run.run(3);
        run.order("checkpoint", "goal");
        const int broken = solidVoxels();
        QVERIFY(broken < whole && run.isOpen("door"));
        const QString saved = QString::fromUtf8(SavedGame{"main", {}, progressOf(run.world)}.toBytes());

        run.order("restart");
        QVERIFY(solidVoxels() == whole && !run.isOpen("door") && puzzleTally(run.world).done == 0);
        run.order(resumeCommand, {}, saved);
        QCOMPARE(solidVoxels(), broken);
        QVERIFY(run.isOpen("door") && puzzleTally(run.world).done == 1);
        run.order("solve_puzzle", "b");
        run.run(3);
        QCOMPARE(run.world.outcome(), Outcome::Won);
    }

    static void copiesAndPrefabsRemapTheirLinks()
    {
        const TestProject project(R"(room: {}
            door: {parent: room, gate: {}}
            bell: {counter: {}}
            pad: {parent: room, trigger: {}, wiring: {links: [{action: open_gate, target: door, conditions: [{test: gate_open, entity: door, not: true}]}, {action: count, target: bell}]}})");
        const auto bench = openBench(project);
        Document& document = bench->document();
        document.select({EntityId("room")});
        must(paste(document, *copySelection(document)));
        must(makePrefab(document, EntityId("room"), "room"));
        must(addInstance(document, AssetPath("prefabs/room.prefab.yaml"), {9, 0, 0}));

        const Level& level = document.level();
        QSet<EntityId> doors;
        for (const LevelLink& link : linksOf(level)) {
            if (link.action == LinkAction::Count) {
                QCOMPARE(link.target, EntityId("bell"));
                continue;
            }
            QCOMPARE(level.entities[link.target].parent(), level.entities[link.owner].parent());
            QCOMPARE(link.conditions.front().entity, link.target);
            doors.insert(link.target);
        }
        QCOMPARE(doors.size(), 3);
    }

    static void aDragMakesALinkThatShowsInTheViewport()
    {
        const TestProject project("pad: {position: [-5, 0, 0], trigger: {}}\ndoor: {position: [5, 0, 0], gate: {}}");
        const auto bench = openBench(project);
        const View view{Camera::lookingAt({0, 6, 14}, {}), {1280, 720}};
        LinkOverlay overlay(*bench);
        const auto drawn = [&] {
            Frame frame(view.camera, view.size);
            overlay.draw(frame);
            return frame;
        };
        QVERIFY(drawn().draws().empty());

        LinkTool tool(*bench);
        tool.press({view, *view.project({-5, 0, 0}) - glm::vec2(0, 12)});
        tool.release({view, *view.project({5, 1.5F, 0})});
        const std::vector<LevelLink> links = linksOf(bench->document().level());
        QCOMPARE(links.size(), 1);
        QCOMPARE(links.front().target, EntityId("door"));
        QVERIFY(!drawn().draws().empty());
        QCOMPARE(drawn().hud.items.back().text, "Entered → Open gate");
        bench->document().history().undo();
        QVERIFY(drawn().draws().empty());
    }

    static void brokenLinksAreProblems()
    {
        const TestProject project(R"(start: {player_start: {}}
            door: {gate: {}}
            pad: {trigger: {}, wiring: {links: [{target: gone}, {target: floor}, {when: died, target: door}, {action: show_message}, {action: load_level, level: nowhere}, {action: show_message, text: Fine}]}})");
        Progress progress;
        QStringList messages;
        for (const Problem& problem :
             must(prepareLevel(must(Project::open(project.folder())), {}, testRegistry(), progress)).warnings)
            messages.append(problem.error.message);
        for (const QString part :
             {"1 does nothing: it names 'gone'", "'open_gate' cannot be done to 'floor'", "never has the event 'died'",
              "needs 'text'", "'nowhere' does not exist", "Nothing opens this gate"})
            SKERRY_VERIFY_CONTAINS(messages.join('\n'), part);
        QCOMPARE(messages.size(), 6);
    }
};

SKERRY_TEST_MAIN(LevelRulesTest)

#include "LevelRulesTest.moc"
