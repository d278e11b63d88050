#include "editor/ui/AssetGrid.h"
#include "plugins/particles/runtime/ParticlePresenter.h"
#include "tests/support/EditorDriver.h"
#include "tests/support/Pictures.h"

#include <QSlider>
#include <QToolButton>

using namespace skerry;

namespace {

/// One still particle of pure red, a metre across.
QByteArray redDot(const QByteArray& blend)
{
    return "format: 1\nsprays:\n  - {count: 1, blend: " + blend +
           ", life: [9, 9], speed: [0, 0], size: [1, 1], growth: [1, 1], color: [1, 0, 0], end_color: [1, 0, 0]}\n";
}

int redPixels(const QImage& image)
{
    return countPixels(image, image.rect(), [](QColor color) {
        return color.red() > color.green() + 60 && color.red() > color.blue() + 30;
    });
}

Frame drawnBy(Presenter& presenter, const World& world)
{
    Frame frame(Camera::lookingAt({0, 2, 8}, {0, 1, 0}), {320, 240});
    presenter.draw(world, 0, frame);
    return frame;
}

/// Rehearsals have no size, and do not count.
qsizetype particlesIn(const Frame& frame)
{
    return std::ranges::count_if(frame.draws(),
                                 [](const Frame::Draw& draw) { return draw.instance.transform[3].w > 0; });
}

void run(World& world, Presenter& presenter, int ticks, const TickInput& first = {})
{
    for (int i = 0; i < ticks; ++i) {
        world.tick(i == 0 ? first : TickInput());
        for (const Event& event : world.events())
            presenter.react(world, event);
    }
}

} // namespace

class ParticlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachEventHasItsEffect()
    {
        const TestProject project("start: {player_start: {}}\npool: {position: [30, 0.5, 0], water: {size: [4, 4]}}");
        World world(project.playable(), testRegistry().runtime, 1);
        const EventEffects effects(world);
        const ActorId player = world.player()->id;
        const auto effectOf = [&](const Event& event) { return effects.cueFor(world, event).effect.text(); };
        const std::vector<std::pair<QLatin1String, QString>> usual{{events::hit, "hit"},
                                                                   {events::died, "death"},
                                                                   {events::healed, "heal"},
                                                                   {events::roleChanged, "conversion"},
                                                                   {events::pickedUp, "pickup"},
                                                                   {events::appeared, "spawn"},
                                                                   {events::fired, "muzzle_flash"},
                                                                   {events::impact, "impact"},
                                                                   {events::landed, "dust"},
                                                                   {events::exploded, "explosion"},
                                                                   {events::puzzleSolved, "victory"}};
        for (const auto& [name, effect] : usual)
            QCOMPARE(effectOf({.name = name, .actor = player, .amount = 4, .direction = up}),
                     "kit/" + effect + ".effect.yaml");

        const EffectCue splash = effects.cueFor(world, {.name = events::impact, .position = {30, 0, 0}});
        QCOMPARE(splash.effect.text(), "kit/splash.effect.yaml");
        QCOMPARE(splash.burst.position.y, 0.5F);
        QCOMPARE(effectOf({.name = events::fired, .actor = player, .direction = up}), "");
        QCOMPARE(effectOf({.name = events::hit, .actor = player, .effect = AssetPath("own")}), "own");
        QCOMPARE(effectOf({.name = events::ended}), "");
        world.end(Outcome::Won, {});
        QCOMPARE(effectOf({.name = events::ended}), "kit/victory.effect.yaml");
    }

    static void everyShippedEffectShowsStaysWithinItsReachAndEnds()
    {
        const PlayableLevel level = TestProject().playable();
        Photographer photographer;
        for (const AssetPath& path : LevelEffects().all()) {
            const auto look = EffectLook::find(path, *level.assets);
            QVERIFY2(look, qPrintable(path.text()));
            const float reach = level.assets->findTable<Effect>(path)->reach();
            const auto frameAt = [&](float share) {
                Frame frame(Camera::lookingAt({0, 2, 1 + std::min(reach, 8.0F)}, {0, 0.5F, 0}), {160, 120});
                frame.lighting.sky = glm::vec3(0.1F);
                look->draw({}, share * look->seconds(), frame);
                return frame;
            };
            for (const float share : {0.1F, 0.4F, 0.7F, 0.95F}) {
                const Frame frame = frameAt(share);
                for (const Frame::Draw& draw : frame.draws())
                    QVERIFY(glm::length(glm::vec3(draw.instance.transform[3])) <= reach);
            }
            QVERIFY(frameAt(1.001F).draws().empty());
            QVERIFY2(countChanged(photographer.take(frameAt(2)), photographer.take(frameAt(0.3F))) > 30,
                     qPrintable(path.text()));
        }
    }

    static void particlesShowInFrontOfTerrainAndWaterAndNotBehind_data()
    {
        QTest::addColumn<QByteArray>("blend");
        for (const char* blend : {"solid", "soft", "light"})
            QTest::newRow(blend) << QByteArray(blend);
    }

    static void particlesShowInFrontOfTerrainAndWaterAndNotBehind()
    {
        QFETCH(QByteArray, blend);
        const TestProject project("land: {position: [0, 10, 0], terrain: {size: [20, 20], samples: [17, 17]}}\n"
                                  "sea: {position: [0, 5, 0], water: {waves: 0}}\n"
                                  "dot: {position: [0, 90, 0], emitter: {effect: assets/dot.effect.yaml}}");
        project.write("assets/dot.effect.yaml", redDot(blend));
        const PlayableLevel level = project.playable();
        const auto look = EffectLook::find(AssetPath("assets/dot.effect.yaml"), *level.assets);
        Photographer photographer;
        const auto shownAt = [&](float x, float height) {
            const float land = 50 - level.stage.raycast({{0, 50, 0}, -up})->distance;
            const glm::vec3 surface(x, x == 0 ? land : 5, 0);
            Frame frame(Camera::lookingAt(surface + glm::vec3(0, 5, 4), surface), {160, 120});
            level.stage.draw(frame);
            const QImage bare = photographer.take(frame);
            look->draw({surface + up * height}, 1, frame);
            return countChanged(bare, photographer.take(frame), 30);
        };
        for (const float x : {0.0F, 30.0F}) {
            const int whole = shownAt(x, 0.6F);
            QVERIFY(whole > 200);
            QVERIFY(shownAt(x, -0.3F) > 0 && shownAt(x, -0.3F) < whole * 2 / 3);
            QCOMPARE(shownAt(x, -0.6F), 0);
        }
    }

    static void aLevelsOwnEffectPlaysOnItsEventAndIsClearedByARestart()
    {
        const TestProject project("start: {player_start: {}}\nown: {effects: {conversion: assets/dot.effect.yaml}}\n"
                                  "friend: {position: [2, 0, 0], character: {role: neutral}}");
        project.write("assets/dot.effect.yaml", redDot("soft"));
        World world(project.playable(), testRegistry().runtime, 1);
        ParticlePresenter presenter;
        run(world, presenter, 120);
        QCOMPARE(particlesIn(drawnBy(presenter, world)), 0);

        const auto other = std::ranges::find(world.actors(), Role::Neutral, &Actor::role);
        run(world, presenter, 10, {{}, {{"set_role", other->id, {}, "ally"}}});
        const Frame frame = drawnBy(presenter, world);
        QCOMPARE(particlesIn(frame), 1);
        QVERIFY(redPixels(Photographer().take(frame)) > 300);
        QCOMPARE(drawnBy(presenter, world).draws().front().instance.transform,
                 frame.draws().front().instance.transform);

        run(world, presenter, 1, {{}, {{"restart"}}});
        QCOMPARE(particlesIn(drawnBy(presenter, world)), 0);
    }

    static void anEmitterKeepsASteadyStreamWhileItIsEnabled()
    {
        const TestProject project("start: {position: [9, 0, 9], player_start: {}}\nfire: {emitter: {}}");
        World world(project.playable(), testRegistry().runtime, 1);
        const auto drawsAt = [&](float seconds) {
            Frame frame(Camera::lookingAt({0, 1, 3}, {}), {320, 240});
            frame.seconds = seconds;
            world.playable().stage.draw(frame);
            return std::ssize(frame.draws());
        };
        for (int i = 0; i < 40; ++i)
            SKERRY_COMPARE_NEAR(drawsAt(static_cast<float>(i) * 0.37F), 17, 4);
        world.setEnabled(EntityId("fire"), false);
        QCOMPARE(drawsAt(1), 1);
    }

    static void thePreviewPlaysFollowsEditsAndFloats()
    {
        const TestProject project;
        project.write("assets/dot.effect.yaml", redDot("soft"));
        EditorDriver editor(project.folder());
        editor.window().resize(1500, 880);
        editor.find<QDockWidget>("assets").raise();
        auto& grid = static_cast<AssetGrid&>(editor.find<QListView>("asset grid"));
        waitFor([&] {
            grid.select(AssetPath("assets/dot.effect.yaml"));
            return editor.window().findChild<QWidget*>("effect canvas");
        });
        const auto shown = [&] { return editor.find<QWidget>("effect canvas").grab().toImage(); };
        editor.find<QToolButton>("float effect").click();
        QVERIFY(editor.find<QWidget>("effect canvas").window() != &editor.window());
        waitFor([&] { return redPixels(shown()) > 500 && editor.find<QSlider>("effect time").value() > 0; });

        project.write("assets/dot.effect.yaml", redDot("soft").replace("[1, 0, 0]", "[0, 0, 1]"));
        waitFor([&] { return redPixels(shown()) == 0; });
        editor.find<QWidget>("effect canvas").window()->close();
        QCOMPARE(editor.find<QWidget>("effect canvas").window(), &editor.window());
    }
};

SKERRY_WINDOW_TEST_MAIN(ParticlesTest)

#include "ParticlesTest.moc"
