#include "runtime/core/Files.h"
#include "tests/support/ShellDriver.h"

using namespace skerry;

namespace {

constexpr Control walk = Control::key(Qt::Key_W);

/// Straight ahead in each level lie a checkpoint and then the way out. The gear is known only to the first.
TestProject threeLevels()
{
    TestProject project(R"(
        start: {player_start: {gear: [{item: assets/cap.item.yaml}]}}
        gift: {position: [0, 0, -3], trigger: {size: [2, 2, 1]}, wiring: {links: [{action: give_item, item: assets/helm.item.yaml}, {action: give_item, item: assets/gun.item.yaml}]}}
        flag: {position: [0, 0, -6], checkpoint: {}}
        pit: {position: [9, 0, 0], kill_volume: {}}
        key: {position: [0, 0, -20], pickup: {item: key}}
        goal: {rules: {keys: 1, win: keys}})");
    addLevel(project, "cave", R"(flag: {position: [0, 0, -6], checkpoint: {}}
        exit: {position: [0, 0, -20], trigger: {}, wiring: {links: [{action: load_level, level: vault}]}})");
    addLevel(project, "vault",
             "goal: {position: [0, 0, -6], rules: {win: links}, trigger: {}, wiring: {links: [{action: win}]}}");
    project.write("project.yaml", "format: 1\nname: Long way\nlevels: [{level: main}, {level: cave, title: The Cave}]\n"
                                  "ending_text: And so home.\ncredits: [{role: Levels, names: The team}]\n");
    project.write("assets/cap.item.yaml",
                  "format: 1\nname: Cap\ntype: equipment\nslot: head\nprotection: 0.1\nspeed: 0.05\n");
    project.write("assets/helm.item.yaml", "format: 1\nname: Helm\ntype: equipment\nslot: head\nprotection: 0.3\n");
    project.write("assets/gun.item.yaml",
                  "format: 1\nname: Gun\ntype: weapon\nweapon: assets/gun.weapon.yaml\namount: 30\n");
    project.write("assets/gun.weapon.yaml", "format: 1\n");
    return project;
}

void walkTo(ShellDriver& game, float z)
{
    const int level = game->session().levelsEntered();
    game->press(walk, true, game.now());
    for (int i = 0; i < 300 && game.player().position().z > z && level == game->session().levelsEntered() &&
                    !game->menu().isOpen();
         ++i)
        game.run(0.05);
    game->press(walk, false, game.now());
    game.run(0.3);
}

void finishLevel(ShellDriver& game)
{
    walkTo(game, -20);
    game.run(1.5);
}

bool carries(const Actor& actor, const QString& name)
{
    const ItemId item = itemIdOf(AssetPath("assets/" + name + ".item.yaml"));
    return std::ranges::count(actor.gear.weapons, item, &CarriedWeapon::item) +
               std::ranges::count(actor.gear.worn, item) + std::ranges::count(actor.gear.pack, item) >
           0;
}

QJsonObject replayed(const TestProject& project, const Recording& recording)
{
    GameSession session(project.playable(), testRegistry().runtime, must(Recording::parse(recording.toBytes(), {})),
                        levelLoaderOf(project));
    session.runToEndOfReplay();
    return session.report().json;
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { forgetPlayer(); }

    static void aGameIsPlayedToItsEndAndReplayedEverywhere()
    {
        const TestProject project = threeLevels();
        ShellDriver game(project, SaveSlot::Kind::Player);
        game.run(1);
        QCOMPARE(game.texts(), (QStringList{"Long way", "New game", "Options", "Credits", "Quit"}));
        QCOMPARE(game->session().ticks(), 0);
        game.choose("New game");
        walkTo(game, -9);
        game->send({"teleport", ActorId::None, {9, 0, 0}});
        game.run(1.5);
        QVERIFY(game.texts().contains("Game over"));
        game.choose("Restart from checkpoint");
        SKERRY_COMPARE_NEAR(game.player().position().z, -6, 0.1);
        QVERIFY(game.player().isAlive() && carries(game.player(), "gun"));

        finishLevel(game);
        game.choose("Next level");
        QVERIFY(game.texts().contains("The Cave"));
        QVERIFY(carries(game.player(), "gun") && carries(game.player(), "helm") && game.player().keys == 0);
        walkTo(game, -9);
        game.tap(Qt::Key_Escape);
        game.choose("Restart level");
        QVERIFY(game.player().position().z > -1 && carries(game.player(), "gun"));
        finishLevel(game);
        QCOMPARE(game.world().playable().name, "vault");
        finishLevel(game);
        QVERIFY(game.texts().contains("Victory!") && game.texts().contains("And so home."));
        game.choose("Credits");
        QVERIFY(game.texts().contains("The team"));

        const QJsonObject played = game->session().report().json;
        QCOMPARE(played["outcome"].toString(), "won");
        const QString recording = project.outside("run.jsonl");
        must(writeFile(recording, game->session().recording().toBytes()));
        QCOMPARE(runProgram("skerry", {"replay", project.folder(), recording, "--json"}).json(), played);
        QVERIFY(QDir(project.path(".cache/navmesh")).removeRecursively());
        QCOMPARE(runProgram("skerry", {"bake", project.folder()}).status, 0);
        QCOMPARE(runProgram("skerry-player", {project.folder(), "--replay", recording, "--headless", "--json"}).json(),
                 played);
        QCOMPARE(runProgram("skerry", {"export", project.folder(), project.outside("game")}).status, 0);
        QCOMPARE(runProgram(project.outside("game/play"), {"--replay", recording, "--headless", "--json"}).json(),
                 played);

        QFile::remove(project.path("levels/vault.level.yaml"));
        const ProgramRun broken = runProgram("skerry", {"replay", project.folder(), recording});
        QCOMPARE(broken.status, 1);
        SKERRY_VERIFY_CONTAINS(broken.output, "'vault' does not exist");
    }

    static void aSavedGameIsContinuedAndEditorPlayLeavesItAlone()
    {
        const TestProject project = threeLevels();
        {
            ShellDriver first(project, SaveSlot::Kind::Player);
            first.choose("New game");
            finishLevel(first);
            first.choose("Next level");
            walkTo(first, -9);
        }
        {
            ShellDriver trial(project);
            walkTo(trial, -9);
            QVERIFY(trial->campaign().slot().exists());
        }
        ShellDriver game(project, SaveSlot::Kind::Player);
        game.choose("Continue");
        QCOMPARE(game.world().playable().name, "cave");
        SKERRY_COMPARE_NEAR(game.player().position().z, -6, 0.1);
        QVERIFY(carries(game.player(), "gun"));
        walkTo(game, -12);
        game.tap(Qt::Key_Escape);
        game.choose("Restart from checkpoint");
        SKERRY_COMPARE_NEAR(game.player().position().z, -6, 0.1);

        game.tap(Qt::Key_Escape);
        game.choose("Main menu");
        game.choose("New game");
        game.choose("New game");
        QVERIFY(game.world().playable().name == "main" && !carries(game.player(), "gun"));
        QCOMPARE(replayed(project, game->session().recording()), game->session().report().json);

        // An update takes away the checkpoint, and one of the items.
        addLevel(project, "cave", {});
        addLevel(project, "main", {});
        QFile::remove(project.path("assets/helm.item.yaml"));
        ShellDriver updated(project, SaveSlot::Kind::Player);
        updated.choose("Continue");
        SKERRY_VERIFY_CONTAINS(updated.texts().join(' '), "has changed since the game was saved");
        QVERIFY(updated.player().position().z > -1 && carries(updated.player(), "gun") &&
                !carries(updated.player(), "helm"));
    }

    static void savesThatCannotBeReadOrWrittenAreReported()
    {
        const TestProject project = threeLevels();
        const QString path = SaveSlot(must(Project::open(project.folder())), SaveSlot::Kind::Player).path();
        for (const auto& [content, cause] :
             {std::pair(R"({"skerry_save": 1, "level": "gone"})", "'gone' does not exist"),
              std::pair("{\"skerry", "damaged"), std::pair(R"({"skerry_save": 9})", "newer version")}) {
            must(writeFile(path, content));
            ShellDriver game(project, SaveSlot::Kind::Player);
            game.choose("Continue");
            SKERRY_VERIFY_CONTAINS(game.texts().join(' '), cause);
        }
        const auto playToCheckpoint = [](ShellDriver& game) {
            game.choose("New game");
            game.choose("New game");
            walkTo(game, -6);
        };
        {
            ShellDriver game(project, SaveSlot::Kind::Player);
            playToCheckpoint(game);
        }
        QCOMPARE(must(readFile(path + ".unread")), R"({"skerry_save": 9})");

        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        ShellDriver game(project, SaveSlot::Kind::Player);
        playToCheckpoint(game);
        QVERIFY(QTest::qWaitFor([&] {
            game->advance(game.now());
            return game.texts().join(' ').contains("The game was not saved");
        }));
    }

    static void theInventoryComparesAndChangesGear()
    {
        const TestProject project = threeLevels();
        ShellDriver game(project);
        walkTo(game, -4);
        game.tap(Qt::Key_Tab);
        QVERIFY(game->isPaused());
        game.select("Helm");
        SKERRY_VERIFY_CONTAINS(game.texts().join('|'), "Compared with: Cap|Protection|+30%|+20%|Speed|0%|−5%");
        game.tap(Qt::Key_Return);
        QCOMPARE(game.player().gear.effects.protection, 0.3F);
        game.select("Cap");
        game.tap(Qt::Key_Delete);
        QVERIFY(!carries(game.player(), "cap") && !game.texts().contains("Cap"));
        game.tap(Qt::Key_Tab);
        QVERIFY(!game->isPaused());
        QCOMPARE(replayed(project, game->session().recording()), game->session().report().json);
    }
};

SKERRY_TEST_MAIN(CampaignTest)

#include "CampaignTest.moc"
