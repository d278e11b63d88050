#include "runtime/host/GameSession.h"
#include "runtime/simulation/WorldCommands.h"
#include "tests/support/Testing.h"

#include <rapidcheck.h>

using namespace skerry;

namespace {

/// Every system has something to do in it.
const PlayableLevel& busyLevel()
{
    static const TestProject project(box("wall", {3, 0, -3}, {6, 2, 1}) + R"(
        start: {player_start: {health: 400}}
        nest: {position: [0, 0, -7], spawn_source: {interval: 0.5, max_alive: 5, notice_radius: 12, forget_radius: 20}}
        boss: {position: [-6, 0, 4], character: {role: boss, health: 60}}
        friend: {position: [2, 0, 2], character: {role: ally}}
        farmer: {position: [-2, 0, -3], character: {role: neutral}}
        key: {position: [0, 0, -2], pickup: {item: key}}
        heart: {position: [1, 0, 1], pickup: {}}
        goal: {rules: {keys: 1}})");
    static const PlayableLevel level = project.playable();
    return level;
}

std::vector<TickInput> randomInput(uint64_t seed, int ticks)
{
    Random random(seed);
    std::vector<TickInput> inputs;
    Actions actions;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 20 == 0) {
            actions = {
                {random.below(255) - 127, random.below(255) - 127}, {random.below(81) - 40, 0}, {}, random.below(5)};
            for (int button = 0; button < buttonNames().size(); ++button)
                actions.buttons.set(static_cast<Button>(button), random.below(3) == 0);
        }
        inputs.push_back({actions});
        const auto actor = static_cast<ActorId>(random.below(8));
        const std::array<Command, 6> commands{
            {{"set_role", actor, {}, roleNames()[random.below(5)]},
             {"teleport", actor, random.inDisc(9)},
             {"restart"},
             {"mark_start"},
             tuneCommand(EntityId("wall"), typeOf<Placement>(), {{"position", random.inDisc(6)}}),
             tuneCommand(EntityId("start"), typeOf<PlayerStart>(),
                         {{"speed", random.between(1, 9)}, {"height", random.between(1, 2)}})}};
        if (random.below(50) == 0)
            inputs.back().commands.push_back(commands[random.below(commands.size())]);
    }
    return inputs;
}

Recording record(uint64_t seed, int ticks)
{
    GameSession session(busyLevel(), testRegistry().runtime, seed);
    for (const TickInput& input : randomInput(seed, ticks))
        session.tick(input);
    return session.recording();
}

Answer replay(const Recording& recording)
{
    GameSession session(busyLevel(), testRegistry().runtime, recording);
    session.runToEndOfReplay();
    return session.report();
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSnapshotRestoredIntoAFreshWorldRunsOnTheSame()
    {
        QVERIFY(rc::check([](uint64_t seed) {
            const std::vector<TickInput> inputs = randomInput(seed, 420);
            const int cut = *rc::gen::resize(100, rc::gen::inRange(0, 360));
            World original(busyLevel(), testRegistry().runtime, seed);
            for (int tick = 0; tick < cut; ++tick)
                original.tick(inputs[tick]);

            World restored(busyLevel(), testRegistry().runtime, seed + 1);
            restored.restore(original.snapshot());
            for (const TickInput& input : std::span(inputs).subspan(cut, 60)) {
                original.tick(input);
                restored.tick(input);
                RC_ASSERT(toHex(restored.hash()).toStdString() == toHex(original.hash()).toStdString());
            }
        }));
    }

    static void theSeedAndTheInputDecideTheRun()
    {
        const Recording recording = record(1, 300);
        QVERIFY(record(1, 300) == recording);
        QCOMPARE(replay(recording).status, ExitStatus::Done);

        Recording reseeded = recording;
        reseeded.seed = 2;
        QVERIFY(replay(reseeded).json["diverged"].toBool());
        Recording nudged = recording;
        nudged.inputs[100].actions.look.y += 1;
        QCOMPARE(replay(nudged).json["diverged_at"].toInt(), 120);
        QCOMPARE(replay(nudged).status, ExitStatus::Problem);
    }

    static void aRecordingReadsBackAndSurvivesACut()
    {
        const Recording recording = record(0xfedcba9876543210, 600);
        const QByteArray bytes = recording.toBytes();
        QVERIFY(must(Recording::parse(bytes, "r")) == recording);
        QVERIFY(must(Recording::parse(QByteArray(bytes).replace("\n", "\r\n"), "r")) == recording);

        const Answer cut = replay(must(Recording::parse(bytes.left(bytes.size() / 2), "r")));
        QVERIFY(cut.json["cut_short"].toBool() && !cut.json["diverged"].toBool());
        QVERIFY(cut.json["ticks"].toInt() > 100 && cut.json["ticks"].toInt() < 600);
        SKERRY_VERIFY_CONTAINS(failureOf(Recording::parse("hello", "r")), "r:1: This is not a Skerry recording");
        SKERRY_VERIFY_CONTAINS(failureOf(Recording::parse(QByteArray(bytes).replace("\"hash\"", "\"hush\""), "r")),
                               "r:2: Expected");
    }

    static void tuningMovesCollisionAndOutlivesARestart()
    {
        World world(busyLevel(), testRegistry().runtime, 1);
        const auto isWallAt = [&](float x) { return !world.collision().isClearBetween({x, 1, 10}, {x, 1, -10}); };
        QVERIFY(isWallAt(3) && !isWallAt(20));
        world.tick({{},
                    {tuneCommand(EntityId("wall"), typeOf<Placement>(),
                                 {{"position", glm::vec3(20, 0, 0)}, {"scale", glm::vec3(2)}})}});
        QVERIFY(!isWallAt(3) && isWallAt(20));
        world.tick({{}, {{"restart"}}});
        QVERIFY(isWallAt(20));
        QVERIFY(busyLevel().stage.boundsOf(EntityId("wall")).max.x < 10);
    }
};

SKERRY_TEST_MAIN(WorldTest)

#include "WorldTest.moc"
