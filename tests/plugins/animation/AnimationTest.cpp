#include "plugins/animation/runtime/CharacterPresenter.h"
#include "plugins/animation/runtime/ClipClock.h"
#include "tests/support/AssetFixtures.h"
#include "tests/support/Game.h"

using namespace skerry;

namespace {

constexpr glm::ivec2 ahead(0, Actions::fullMove);

std::shared_ptr<const Puppet> kitPuppet(const QString& name)
{
    static const TestProject project;
    return std::make_shared<const Puppet>(TestAssets(project).load("kit/" + name + ".glb"), LookTraits());
}

glm::vec3 nodeAt(const Puppet& puppet, const Pose& pose, const QString& name)
{
    return placeOf(puppet.rig(), pose, findNode(puppet.model(), name))[3];
}

/// Draws a game's characters after each tick.
struct Watcher {
    Game& game;
    CharacterPresenter presenter{};

    Frame draw(const std::optional<Camera>& camera = {})
    {
        Frame frame(camera.value_or(game->cameraBetweenTicks(1)), {1280, 720});
        frame.seconds = static_cast<float>(game->ticks()) * tickSeconds;
        presenter.draw(*game, 1, frame);
        return frame;
    }
};

/// The share of the player's deed at which an event is first announced.
float shareAt(Game& game, QLatin1String event, const Actions& actions)
{
    game.heard.clear();
    for (int tick = 0; tick < 300 && !game.heard.contains(event); ++tick)
        game.step(actions);
    return game.heard.contains(event) ? game.player().deed.share() : -1;
}

QString problemsOf(const TestProject& project)
{
    Progress progress;
    QString text;
    for (const Problem& problem :
         must(prepareLevel(must(Project::open(project.folder())), {}, testRegistry(), progress)).warnings)
        text += problem.code + ' ' + problem.entity.text() + ' ' + problem.error.message + '\n';
    return text;
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void clipsAreGuessedFromTheirNames()
    {
        Rig rig;
        for (const char* name :
             {"Jump_Idle", "Sit_Idle", "Armature|SoldierIdle", "WalkBackwards", "Walking", "Strafe_Run_Left",
              "run-cycle", "Block_Hit", "TakeHit", "Death_Pose", "Dying", "attack-melee-right", "2H_Aiming", "odd"})
            rig.clips.push_back({name, 1, {}});
        const ClipMap map(rig, std::array{ClipChoice{Motion::Reload, "odd"}, ClipChoice{Motion::Run, "gone"}});
        QStringList found;
        for (const Motion motion :
             {Motion::Idle, Motion::Walk, Motion::Run, Motion::Back, Motion::StrafeLeft, Motion::Fall, Motion::Hurt,
              Motion::Die, Motion::Strike, Motion::AimRifle, Motion::Reload, Motion::Draw})
            found << (map.clipOf(motion) ? map.clipOf(motion)->name : "-");
        QCOMPARE(found.join(' '), "Armature|SoldierIdle Walking run-cycle WalkBackwards Strafe_Run_Left Jump_Idle "
                                  "TakeHit Dying attack-melee-right 2H_Aiming odd -");
        QCOMPARE(map.standInFor(Motion::Sprint), Motion::Run);
        QCOMPARE(map.standInFor(Motion::Rise), Motion::Die);
    }

    static void everyKitCharacterHasTheWholeSet()
    {
        for (const char* name : {"hero", "guard", "archer", "villager", "farmer", "scavenger", "ghoul", "brute", "imp",
                                 "stalker", "warden"}) {
            const auto puppet = kitPuppet(name);
            QVERIFY(puppet->model().triangleCount() <= 1300);
            QVERIFY(puppet->anatomy().head > puppet->anatomy().torso && puppet->anatomy().right.hand > 0);
            for (size_t action = 0; action < motionCount; ++action) {
                const auto motion = static_cast<Motion>(action);
                QVERIFY(puppet->clips().clipOf(motion));
                QCOMPARE(puppet->clips().clipOf(motion)->name, motionNames()[action]);
                Pose pose;
                puppet->pose({motion, 0.5F}, pose);
                QVERIFY2(glm::length(nodeAt(*puppet, pose, "leftHand")) +
                                 glm::length(nodeAt(*puppet, pose, "rightHand")) <
                             5,
                         name);
            }
        }
    }

    static void theClipFollowsTheBody()
    {
        Game game("start: {player_start: {gear: [{item: kit/pistol.item.yaml}]}}");
        const auto motionsOf = [&](float seconds, const Actions& actions) {
            QStringList played;
            for (int tick = 0; tick < ticksIn(seconds); ++tick) {
                game.step(actions);
                if (const QString name = motionNames()[static_cast<int>(game.player().clip.motion)];
                    !played.endsWith(name))
                    played << name;
            }
            return played;
        };
        QCOMPARE(motionsOf(0.3F, {}).last(), "idle");
        game.step({.buttons = {Button::Jump}});
        QCOMPARE(motionsOf(2, {}).join(' '), "jump fall land idle");
        QCOMPARE(motionsOf(1, {ahead}).join(' '), "walk run");
        QCOMPARE(motionsOf(1, {.move = ahead, .buttons = {Button::Sprint}}).last(), "sprint");
        QCOMPARE(motionsOf(1, {.move = {-127, 0}, .buttons = {Button::Aim}}).last(), "strafe_left");
        QCOMPARE(motionsOf(1, {.move = {127, 0}, .buttons = {Button::Aim}}).last(), "strafe_right");
        QCOMPARE(motionsOf(1, {.move = -ahead, .buttons = {Button::Aim}}).last(), "back");
        QCOMPARE(motionsOf(1, {.move = ahead, .buttons = {Button::Crouch}}).last(), "sneak");
        QCOMPARE(motionsOf(1, {.buttons = {Button::Crouch}}).last(), "crouch");
        QCOMPARE(game.heard[events::crouched], 1);
        game.player().health = 0;
        QCOMPARE(motionsOf(1, {}).join(' '), "die");
        game.player().health = 50;
        QCOMPARE(motionsOf(2, {}).join(' '), "rise idle");
        QCOMPARE(game.heard[events::rose], 1);
    }

    static void aPlantedFootDoesNotSkate()
    {
        const auto puppet = kitPuppet("hero");
        for (const int push : {20, 40, 90, 127}) {
            Game game("start: {player_start: {}}");
            game.run(1, {{0, push}});
            std::vector<float> slips;
            glm::vec3 last{};
            for (int tick = 0; tick < 120; ++tick) {
                game.step({{0, push}});
                Performer performer;
                performer.act(*puppet, actingOf(*game, game.player(), 1), 1);
                const Actor& player = game.player();
                const glm::vec3 foot = transformPoint(
                    game->traitsOf(player).modelTransform(puppet->model(), player.position(), player.yaw),
                    nodeAt(*puppet, performer.pose(), "leftFoot"));
                if (tick > 0 && player.clip.cycles > 0.08F && player.clip.cycles < 0.2F)
                    slips.push_back(std::abs(foot.z - last.z) / tickSeconds /
                                    glm::length(flattened(player.body.velocity)));
                last = foot;
            }
            QVERIFY(slips.size() > 5);
            QVERIFY2(std::ranges::max(slips) < 0.2F,
                     qPrintable(QString("%1 at %2").arg(std::ranges::max(slips)).arg(push)));
        }
    }

    static void hitsFootstepsAndReleasesFallAtTheirEvents()
    {
        Game game(
            "start: {player_start: {strike_time: 1, gear: [], clip_events: [{action: strike, event: hit, at: 0.8},"
            " {action: strike, event: sound, at: 0.25, sound: kit/growl.ogg}, {action: run, event: footstep, at: 0.3},"
            " {action: release, event: release, at: 0.6}]}}\n"
            "dummy: {position: [0, 0, -1.4], character: {speed: 0, damage: 0, health: 1000}}\n"
            "far: {position: [30, 0, 30], pickup: {item: bow}}");
        game.player().isInvulnerable = true;
        const float growl = shareAt(game, events::clipSound, {.buttons = {Button::Strike}});
        SKERRY_COMPARE_NEAR(growl, 0.25, 0.02);
        while (game.actor("dummy").health == 1000 && game.player().deed.isStrike())
            game.step();
        SKERRY_COMPARE_NEAR(game.player().deed.share(), 0.8, 0.02);

        game.run(1, {-ahead});
        for (int step = 0; step < 3; ++step) {
            shareAt(game, events::footstep, {-ahead});
            SKERRY_COMPARE_NEAR(game.player().clip.cycles, 0.32, 0.021);
        }

        game.send({.name = "give_item", .text = "kit/bow.item.yaml"});
        game.run(1.5F, {.buttons = {Button::Fire}});
        QCOMPARE(game.player().deed.kind, DeedKind::Draw);
        const float release = shareAt(game, events::fired, {});
        SKERRY_COMPARE_NEAR(release, 0.6, 0.05);
    }

    static void aTransitionCanBeInterruptedWithoutAJump()
    {
        const auto puppet = kitPuppet("hero");
        Performer performer;
        performer.act(*puppet, {}, 1);
        const auto head = [&] { return nodeAt(*puppet, performer.pose(), "head"); };
        // Each lasts a third of a transition, and they lie a metre apart.
        for (const ClipTime time :
             {ClipTime{Motion::Die, 1}, {Motion::Crouch}, {Motion::Die, 1}, {Motion::Jump, 1}, {Motion::Die, 1}}) {
            for (int frame = 0; frame < 15; ++frame) {
                const glm::vec3 before = head();
                performer.act(*puppet, {time}, 1.0F / 240);
                QVERIFY(glm::distance(before, head()) < 0.06F);
            }
        }
        performer.act(*puppet, {{Motion::Die, 1}}, 0.2F);
        QVERIFY(head().y < 0.4F);
    }

    static void theUpperBodyShootsAtTheAimWhileTheLegsRun()
    {
        const auto puppet = kitPuppet("guard");
        const glm::vec3 aim = directionOf({0.4F, 0.5F, 1});
        Performer running;
        running.act(*puppet, {{Motion::Run, 0.3F}}, 1);
        for (const auto& [hold, motion, hand] : {std::tuple(Hold::Pistol, Motion::Shoot, "rightHand"),
                                                 {Hold::Rifle, Motion::ShootRifle, "rightHand"},
                                                 {Hold::Bow, Motion::Draw, "leftHand"}}) {
            Performer shooting;
            shooting.act(*puppet, {.legs = {Motion::Run, 0.3F}, .arms = ClipTime{motion, 1}, .hold = hold, .aim = aim},
                         1);
            QVERIFY(glm::distance(nodeAt(*puppet, shooting.pose(), "leftFoot"),
                                  nodeAt(*puppet, running.pose(), "leftFoot")) < 1e-3F);
            QVERIFY(glm::distance(directionOf(shooting.weapon()[2]), aim) < 1e-3F);
            const glm::vec3 grip = shooting.weapon()[3];
            QVERIFY(glm::distance(grip, nodeAt(*puppet, shooting.pose(), hand)) < 0.1F);
            QVERIFY(glm::dot(grip - nodeAt(*puppet, shooting.pose(), "head"), aim) > 0.1F);
            QCOMPARE(shooting.pose()[findNode(puppet->model(), "weapon")].scale, glm::vec3(0));
        }
    }

    static void theHeadTurnsSmoothlyTowardAnItem()
    {
        Game game("start: {player_start: {}}\nfar: {position: [30, 0, 30], pickup: {item: key}}");
        Watcher watcher{game};
        const auto puppet = kitPuppet("hero");
        const auto bone =
            std::ranges::find(puppet->rig().bones, puppet->anatomy().head, &Bone::node) - puppet->rig().bones.begin();
        const auto headYaw = [&] {
            game.step();
            const glm::vec3 nose = watcher.draw().bones().at(bone)[2];
            return std::atan2(nose.x, nose.z);
        };
        float yaw = headYaw();
        QVERIFY(std::abs(yaw) < 0.15F);
        game->dropItem(game->looseItems().front().item, {-2.5F, 0, -1});
        for (int tick = 0; tick < 90; ++tick) {
            const float before = std::exchange(yaw, headYaw());
            QVERIFY(std::abs(yaw - before) < 0.15F);
        }
        SKERRY_COMPARE_NEAR(yaw, std::atan2(2.5, 1), 0.2);
    }

    static void aModelWithoutClipsWalksFightsAndDies_data()
    {
        QTest::addColumn<QByteArray>("model");
        QTest::newRow("no rig") << QByteArray("assets/cube.obj");
        QTest::newRow("one clip of nodes") << QByteArray("assets/body.gltf");
    }

    static void aModelWithoutClipsWalksFightsAndDies()
    {
        QFETCH(QByteArray, model);
        Game game(
            "start: {player_start: {}}\nit: {position: [0, 0, -6], character: {archetype: assets/it.archetype.yaml}}",
            {{"assets/it.archetype.yaml", "{notice_radius: 20, forget_radius: 30, model: " + model + "}"},
             {"assets/body.gltf", triangleGltf('{' + QByteArray(risingClip) + '}')}});
        Watcher watcher{game};
        const auto loaded = game->assets().find<Model>(AssetPath(QString::fromUtf8(model)));
        const auto uprightness = [&] {
            const Frame frame = watcher.draw(Camera::lookingAt({9, 3, 0}, {0, 1, -2}));
            const auto draw =
                std::ranges::find(frame.draws(), loaded->parts().front().finish.material, &Frame::Draw::material);
            const Instance& instance = frame.draws().at(draw - frame.draws().begin()).instance;
            return directionOf((draw->mesh->skin.empty()
                                    ? instance.transform
                                    : instance.transform * frame.bones().at(instance.firstBone))[1])
                .y;
        };
        std::array<float, 2> least{1, 1};
        for (int tick = 0; tick < 400 && game.player().health == 100; ++tick) {
            game.step();
            float& phase = least[game.actor("it").deed.isStrike() ? 1 : 0];
            phase = std::min(phase, uprightness());
        }
        QVERIFY(game.player().health < 100);
        QVERIFY(least[0] < 0.998F && least[0] > 0.9F);
        QVERIFY(least[1] < 0.99F);
        game->damage(game.actor("it"), 1000, ActorId::None);
        game.run(1.2F);
        QVERIFY(std::abs(uprightness()) < 0.05F);
    }

    static void firstPersonArmsPumpOrCarry()
    {
        Game game("start: {player_start: {gear: [{item: kit/pistol.item.yaml}, {item: kit/rifle.item.yaml}]}}\nview: "
                  "{camera: {view: first_person}}");
        Watcher watcher{game};
        struct Swing {
            std::vector<float> left;
            std::vector<float> right;
            float forwardness = 0;
        };
        const auto watch = [&](const Actions& actions) {
            Swing swing;
            for (int tick = 0; tick < 90; ++tick) {
                game.step(actions);
                const Frame frame = watcher.draw();
                std::vector<glm::mat4> held;
                for (const Frame::Draw& draw : frame.draws()) {
                    if (draw.isInHand)
                        held.push_back(draw.instance.transform);
                }
                swing.forwardness = glm::dot(directionOf(held.at(0)[2]), frame.camera().forward());
                if (tick >= 45) {
                    swing.left.push_back(
                        glm::dot(glm::vec3(held.at(1)[3]) - frame.camera().position, frame.camera().above()));
                    swing.right.push_back(
                        glm::dot(glm::vec3(held.at(2)[3]) - frame.camera().position, frame.camera().above()));
                }
            }
            return swing;
        };
        const auto spanOf = [](const std::vector<float>& heights) {
            return std::ranges::max(heights) - std::ranges::min(heights);
        };

        const Swing running = watch({ahead});
        QVERIFY(watcher.draw().bones().empty());
        QVERIFY(running.forwardness > 0.98F && spanOf(running.right) < 0.03F);
        const Swing pumping = watch({.move = ahead, .buttons = {Button::Sprint}});
        QVERIFY(spanOf(pumping.left) > 0.15F && spanOf(pumping.right) > 0.15F);
        QVERIFY(pumping.left[std::ranges::max_element(pumping.right) - pumping.right.begin()] <
                std::ranges::min(pumping.left) + 0.02F);
        const Swing carrying = watch({.move = ahead, .buttons = {Button::Sprint}, .weapon = 2});
        QVERIFY(carrying.forwardness < 0.55F && spanOf(carrying.right) < 0.08F);
    }

    static void aRestoredWorldRunsOnAlike()
    {
        const QString entities =
            "start: {player_start: {}}\nnest: {position: [0, 0, -8], spawn_source: {interval: 0, max_alive: 6}}";
        Game game(entities);
        Game fresh(entities);
        game.run(1.3F, {ahead});
        fresh->restore(game->snapshot());
        game.heard.clear();
        for (Game* one : {&game, &fresh})
            one->run(3, {.move = {60, 60}, .buttons = {Button::Strike}});
        QCOMPARE(fresh->hash(), game->hash());
        QVERIFY(game.heard[events::footstep] > 2);
        QCOMPARE(fresh.heard, game.heard);
    }

    static void missingClipsBonesAndSoundsAreProblems()
    {
        QCOMPARE(
            problemsOf(TestProject("start: {player_start: {}}\nit: {character: {archetype: kit/imp.archetype.yaml}}")),
            "");
        const TestProject project("start: {player_start: {head_bone: skull, clips: [{action: run, clip: gallop}]}}\n"
                                  "it: {character: {archetype: assets/it.archetype.yaml}}\ntwin: {character: "
                                  "{archetype: assets/it.archetype.yaml}}");
        project.write("assets/it.archetype.yaml", "{model: assets/cube.obj, hurt_sound: '', clips: [{action: walk}]}");
        const QString problems = problemsOf(project);
        SKERRY_VERIFY_CONTAINS(problems, "unknown_clip start kit/hero.glb has no clip named 'gallop'");
        SKERRY_VERIFY_CONTAINS(problems, "unknown_bone start");
        SKERRY_VERIFY_CONTAINS(problems,
                               "missing_clip it assets/it.archetype.yaml: assets/cube.obj has no clip for idle, run,");
        SKERRY_VERIFY_CONTAINS(problems,
                               "missing_sound it assets/it.archetype.yaml: No sound is chosen for hurt_sound.");
        QCOMPARE(problems.count('\n'), 4);
    }
};

SKERRY_TEST_MAIN(AnimationTest)

#include "AnimationTest.moc"
