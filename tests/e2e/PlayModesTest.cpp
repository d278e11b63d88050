#include "tests/support/EditorDriver.h"

#include <QDialog>
#include <QListWidget>
#include <QSettings>

using namespace skerry;

namespace {

const World& worldOf(EditorDriver& editor)
{
    return editor.level().player.game()->session().world();
}

constexpr auto arena = R"(start: {position: [0, 0, 4], player_start: {}}
                          ghoul: {position: [6, 0, -4], character: {wander_radius: 0, notice_radius: 0}}
                          boss: {position: [-30, 0, -30], character: {role: boss}}
                          key: {position: [30, 0, 30], pickup: {item: key}}
                          goal: {rules: {keys: 9}})";

} // namespace

class PlayModesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void playFromHereTakesTheSavedStartState()
    {
        const TestProject project(arena);
        {
            EditorDriver editor(project.folder());
            editor.click("start_state");
            editor.typeNumber("start_state.keys", 0, "2");
            QTRY_VERIFY(QSettings().value(editor.level().settingsKey("start")).toString().contains("keys: 2"));
            QSettings().setValue(
                editor.level().settingsKey("start"),
                "{keys: 2, invulnerable: true, seed: 5, gear: [{pickup: key}], events: [{name: all_keys_found}]}");
        }
        EditorDriver editor(project.folder());
        editor.select({"boss"});
        editor.pressKey(Qt::Key_F);
        const glm::vec3 here = editor.level().viewport.spotInView();
        editor.pressKey(Qt::Key_F5, Qt::ControlModifier);

        const World& world = worldOf(editor);
        SKERRY_COMPARE_NEAR(glm::distance(world.player()->position(), here), 0, 0.5);
        QCOMPARE(world.player()->keys, 3);
        QCOMPARE(editor.level().player.game()->session().recording().seed, 5);
        const auto boss = [&] { return *std::ranges::find(world.actors(), Role::Boss, &Actor::role); };
        waitFor([&] { return boss().deed.ticks > 60; });
        QCOMPARE(world.player()->health, 100);
        QVERIFY(!editor.window().isWindowModified());
    }

    static void theBodyIsLeftAndEnteredAgain()
    {
        const TestProject project(arena);
        EditorDriver editor(project.folder());
        editor.pressKey(Qt::Key_F5);
        editor.pressKey(Qt::Key_F7);
        const World& world = worldOf(editor);
        const auto walk = [&] {
            const float from = world.player()->position().z;
            const int until = world.ticks() + 30;
            QTest::keyPress(editor.window().windowHandle(), Qt::Key_Up);
            waitFor([&] { return world.ticks() > until; });
            QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Up);
            return from - world.player()->position().z;
        };
        QCOMPARE(walk(), 0);
        editor.pressKey(Qt::Key_F7);
        QVERIFY(walk() > 1);
    }

    static void simulateInspectTuneAndKeep()
    {
        const TestProject project(arena);
        EditorDriver editor(project.folder());
        const Level before = editor.document().level();
        editor.pressKey(Qt::Key_F4);
        const World& world = worldOf(editor);
        QVERIFY(!world.player());

        editor.mouse(QTest::MouseClick, editor.pixelOf({6, 1, -4}));
        const ActorId ghoul = editor.level().player.selectedActor();
        QCOMPARE(world.sourceOf(*world.find(ghoul)).text(), "ghoul");
        editor.typeNumber("live.health", 0, "7");
        waitFor([&] { return world.find(ghoul)->health == 7; });
        editor.typeNumber("character.speed", 0, "9");
        editor.typeNumber("character.damage", 0, "1");
        editor.typeNumber(".position", 0, "-6");
        waitFor([&] { return world.traitsOf(*world.find(ghoul)).speed == 9 && world.find(ghoul)->position().x < -5; });
        QVERIFY(editor.document().level() == before);

        editor.click("watch");
        waitFor([&] { return world.player() && world.player()->id == ghoul; });

        editor.pressKey(Qt::Key_F5, Qt::ShiftModifier);
        auto& dialog = editor.find<QDialog>("keepChanges");
        const auto* list = dialog.findChild<QListWidget*>();
        QCOMPARE(list->count(), 3);
        list->findItems("Position", Qt::MatchContains).first()->setCheckState(Qt::Unchecked);
        QTest::keyClick(&dialog, Qt::Key_Return);
        const Entity kept = editor.document().level().entities[EntityId("ghoul")];
        QVERIFY(kept.get<PlacedCharacter>().speed == 9 && kept.get<PlacedCharacter>().damage == 1 &&
                kept.get<Placement>().position.x == 6);
        editor.document().history().undo();
        QVERIFY(editor.document().level() == before);
    }
};

SKERRY_WINDOW_TEST_MAIN(PlayModesTest)

#include "PlayModesTest.moc"
