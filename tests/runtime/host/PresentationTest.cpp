#include "runtime/host/Presentation.h"

#include "tests/support/EditorDriver.h"

#include <QOffscreenSurface>

using namespace skerry;

namespace {

QImage capture(const Frame& frame)
{
    QOffscreenSurface surface;
    surface.create();
    return Renderer(surface).capture(frame);
}

int countPixels(const QImage& image, const QRect& area, const std::function<bool(QColor)>& matches)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += matches(image.pixelColor(x, y)) ? 1 : 0;
    }
    return count;
}

/// Left and right.
glm::vec2 loudness(Speakers& speakers)
{
    glm::vec2 energy(0);
    for (const glm::vec2 sample : speakers.mix(Speakers::memoryRate / 4))
        energy += sample * sample;
    speakers.stopAll();
    speakers.mix(Speakers::memoryRate / 4);
    return glm::sqrt(energy);
}

} // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aCurvedSurfaceIsShadedInBandsAndOutlined()
    {
        Frame frame(Camera::lookingAt({0, 0.5F, 3}, {0, 0.5F, 0}), {400, 300});
        frame.lighting = {{0.5F, 0.5F, 0.5F}, {1, 1, 1}, {1, 0, 0}};
        frame.add(makeCylinder(200), makePlainMaterial(Layer::Solid), {});
        const QImage image = capture(frame);

        // Between the two edges the light rises in two steps, and hardly at all in between.
        int steps = 0;
        for (int x = 110; x < 290; x += 6)
            steps += image.pixelColor(x + 6, 150).green() - image.pixelColor(x, 150).green() > 4 ? 1 : 0;
        QVERIFY2(steps >= 2 && steps <= 4, qPrintable(QString::number(steps)));
        QVERIFY(image.pixelColor(285, 150).green() > image.pixelColor(115, 150).green() + 80);
        QVERIFY(countPixels(image, {290, 150, 20, 1}, [](QColor color) { return color.green() < 90; }) >= 1);
    }

    static void soundsComeFromWhereTheyHappen()
    {
        const TestProject project("start: {player_start: {}}");
        const PlayableLevel level = project.playable();
        const auto sound = level.assets->find<Sound>(AssetPath("kit/hit.ogg"));
        Speakers speakers(Speakers::Output::Memory);
        const auto heardFrom = [&](glm::vec3 position) {
            speakers.play(*sound, position);
            return loudness(speakers);
        };
        speakers.listenFrom({});
        const glm::vec2 right = heardFrom({5, 0, 0});
        QVERIFY(right.y > 2 * right.x);
        QVERIFY(heardFrom({45, 0, 0}).y < right.y / 2);
        speakers.listenFrom({{}, pi});
        const glm::vec2 turned = heardFrom({5, 0, 0});
        QVERIFY(turned.x > 2 * turned.y);

        World world(level, testRegistry().runtime, 1);
        Presentation presentation(testRegistry().runtime, &speakers);
        const auto heardAfter = [&](const Actions& actions) {
            world.tick({actions});
            presentation.hear(world);
            return loudness(speakers).x;
        };
        QVERIFY(heardAfter({}) < 0.01F);
        QVERIFY(heardAfter({.buttons = {Button::Strike}}) > 0.5F);
    }
};

SKERRY_WINDOW_TEST_MAIN(PresentationTest)

#include "PresentationTest.moc"
