#include "runtime/draw/BakedLight.h"
#include "runtime/physics/ConvexHull.h"
#include "runtime/scene/Model.h"
#include "tests/support/EditorDriver.h"
#include "tests/support/Pictures.h"

#include <glm/gtc/color_space.hpp>

using namespace skerry;

namespace {

constexpr glm::vec2 pictureSize{400, 300};

MaterialHandle materialOf(Material material)
{
    return std::make_shared<const Material>(std::move(material));
}

/// A block between two corners.
void addBlock(Frame& frame, glm::vec3 low, glm::vec3 high, glm::vec4 color = glm::vec4(0.6F, 0.6F, 0.6F, 1),
              const MaterialHandle& material = makePlainMaterial(Layer::Solid))
{
    static const MeshHandle cube = [] {
        auto mesh = std::make_shared<Mesh>();
        for (const Triangle& triangle : trianglesOf(Bounds{glm::vec3(0), glm::vec3(1)}))
            mesh->addTriangle(triangle);
        return mesh;
    }();
    frame.add(cube, material, {composeTransform(low, {}, high - low), color});
}

/// A pane that faces the camera of frontView(), two metres each way.
void addPane(Frame& frame, float z, glm::vec4 color, const MaterialHandle& material)
{
    static const MeshHandle square = makeSquare();
    frame.add(square, material, {uprightTransform({-1, -1, z}, 0, 2), color});
}

Frame frontView()
{
    return {Camera::lookingAt({0, 0, 5}, {}), pictureSize};
}

Frame yard()
{
    Frame frame(Camera::lookingAt({0, 7, 8}, {}), pictureSize);
    frame.lighting = {.sun = glm::vec3(1), .towardSun = glm::normalize(glm::vec3(1, 1, 0))};
    addBlock(frame, {-40, -1, -40}, {40, 0, 40});
    return frame;
}

QColor middleOf(const QImage& image)
{
    return image.pixelColor(image.rect().center());
}

/// Gives every draw the same light, from an atlas whose left half is red and in shadow, and whose right is dark and
/// sunlit.
struct UniformLight : BakedLight {
    explicit UniformLight(DrawLight given) : light(given) {}

    const std::shared_ptr<const Texture>& atlas() const override { return halves; }
    DrawLight lightOf(const Frame::Draw& /*draw*/, const Bounds& /*bounds*/) const override { return light; }
    bool holds(const PointLight& lamp) const override { return lamp.isSteady; }
    bool replacesShadows() const override { return true; }

    DrawLight light;
    std::shared_ptr<const Texture> halves =
        std::make_shared<const Texture>(Texture{{4, 1}, QByteArray::fromHex("8900000089000000000000ff000000ff")});
};

void addQualityRows()
{
    QTest::addColumn<int>("quality");
    QTest::newRow("low") << static_cast<int>(Quality::Low);
    QTest::newRow("medium") << static_cast<int>(Quality::Medium);
    QTest::newRow("high") << static_cast<int>(Quality::High);
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

    QImage take(const Frame& frame, Quality quality = Quality::Low)
    {
        m_photographer.renderer().setQuality(quality);
        return m_photographer.take(frame);
    }

    Photographer m_photographer;

private Q_SLOTS:
    void coloursComeOutInSrgb()
    {
        Frame frame = frontView();
        frame.lighting = {.isUnlit = true, .fogDistance = 1e5F};
        const std::array levels{0.001F, 0.004F, 0.02F, 0.2F, 0.5F, 0.9F};
        const auto left = [](size_t i) { return static_cast<float>(i) - 3; };
        for (size_t i = 0; i < levels.size(); ++i)
            addBlock(frame, {left(i), 0, -1}, {left(i) + 1, 1, 0}, {glm::vec3(levels[i]), 1});
        const auto texture = std::make_shared<const Texture>(Texture{{1, 1}, QByteArray::fromHex("3c78c8ff")});
        addBlock(frame, {-1, -2, -1}, {1, -1, 0}, glm::vec4(1), materialOf({.texture = texture}));

        const QImage image = take(frame);
        for (size_t i = 0; i < levels.size(); ++i) {
            const float expected = 255 * glm::convertLinearToSRGB(glm::vec3(levels[i])).r;
            SKERRY_COMPARE_NEAR(static_cast<float>(colorAt(image, frame, {left(i) + 0.5F, 0.5F, 0}).red()), expected,
                                1.0F);
        }
        SKERRY_COMPARE_NEAR(colorAt(image, frame, {0, -1.5F, 0}).red(), 0x3c, 1);
        SKERRY_COMPARE_NEAR(colorAt(image, frame, {0, -1.5F, 0}).blue(), 0xc8, 1);
    }

    static void outlinesAreThickAndOptional_data() { addQualityRows(); }
    void outlinesAreThickAndOptional()
    {
        QFETCH(int, quality);
        const auto inkAcross = [&](bool hasOutline) {
            Frame frame(Camera::lookingAt({0, 0, 5}, {}), {400, 720});
            addPane(frame, 0, glm::vec4(1), materialOf({.hasOutline = hasOutline}));
            addBlock(frame, {-9, -9, -4}, {9, 9, -3}, glm::vec4(1));
            return countPixels(take(frame, static_cast<Quality>(quality)), {0, 360, 400, 1},
                               [](QColor color) { return color.green() < 110; });
        };
        QVERIFY(inkAcross(true) >= 4);
        QCOMPARE(inkAcross(false), 0);
    }

    static void theSunCastsShadowsEvenFromOutOfView_data() { addQualityRows(); }
    void theSunCastsShadowsEvenFromOutOfView()
    {
        QFETCH(int, quality);
        Frame frame = yard();
        addBlock(frame, {0, 0, -1}, {1, 3, 1});
        const Bounds aloft{{14, 12, 2}, {16, 12.2F, 4}};
        QVERIFY(!frame.isInView(aloft) && frame.sees(aloft));
        addBlock(frame, aloft.min, aloft.max);
        addBlock(frame, {5, 1, -4}, {7, 1.2F, -2}, glm::vec4(1), materialOf({.castsShadow = false}));

        const QImage image = take(frame, static_cast<Quality>(quality));
        const auto redAt = [&](float x, float z) { return colorAt(image, frame, {x, 0, z}).red(); };
        const int sunlit = redAt(3, 0);
        QVERIFY(redAt(-2, 0) < sunlit - 40);
        QVERIFY(redAt(3, 3) < sunlit - 40);
        SKERRY_COMPARE_NEAR(redAt(4.3F, -3), sunlit, 2);
        // Open ground has no speckle.
        for (int i = 0; i < 60; ++i)
            SKERRY_COMPARE_NEAR(redAt(-4 + 0.1F * static_cast<float>(i), 1.6F), sunlit, 2);
    }

    void aPointLightLightsWhatFacesItWithinItsReach()
    {
        const TestProject project("lamp: {position: [-2, 1, 0], point_light: {color: [1, 0, 0], reach: 4}}\n"
                                  "sky: {sky: {color: [0.1, 0.1, 0.1]}}");
        Frame frame(Camera::lookingAt({0, 7, 8}, {}), pictureSize);
        project.playable().stage.draw(frame);
        // More than the preset has room for, but all of them slighter.
        for (int i = 0; i < 50; ++i)
            frame.lights.push_back({{i - 25, 1, -30}, glm::vec3(1), 2});
        const QImage image = take(frame);
        const QColor near = colorAt(image, frame, {-2, 0, 0});
        const QColor beyond = colorAt(image, frame, {3, 0, 0});
        QVERIFY(near.red() > beyond.red() + 80);
        SKERRY_COMPARE_NEAR(near.green(), beyond.green(), 2);
    }

    void aSpotLightKeepsToItsCone()
    {
        Frame frame = yard();
        frame.lighting = {.sky = glm::vec3(0)};
        frame.lights.push_back({.position = {0, 2, 0}, .reach = 12, .cone = std::cos(pi / 4)});
        const QImage image = take(frame, Quality::Medium);
        QVERIFY(colorAt(image, frame, {1.2F, 0, 0}).red() > 120);
        QVERIFY(colorAt(image, frame, {2.3F, 0, 0}).red() < 10);
    }

    void bakedLightTakesThePlaceOfSkyLampsAndOnLowOfShadowMaps()
    {
        Frame frame = yard();
        frame.lighting.sun = {0, 1, 0};
        frame.lights.push_back({.position = {0, 2, 0}, .color = {0, 0, 1}, .reach = 20, .isSteady = true});
        auto charted = std::make_shared<Mesh>(*frame.draws().front().mesh);
        for (const Vertex& vertex : charted->vertices)
            charted->lightUvs.emplace_back(1 - vertex.position.x, 0.5F);
        const MeshHandle mesh = charted;
        const auto sidesWith = [&](const DrawLight& light) {
            frame.bakedLight = std::make_shared<UniformLight>(light);
            const QImage image = take(frame);
            return std::pair(colorAt(image, frame, {-4, 0, 0}), colorAt(image, frame, {4, 0, 0}));
        };
        const auto isRedShade = [](QColor color) { return color.red() > 120 && color.red() > color.green() + 30; };
        const auto isGreenSun = [](QColor color) {
            return color.green() > 120 && color.red() < 10 && color.blue() < 10;
        };

        const glm::vec4 stretched(8, 1, -3.5F, 0);
        const auto planar = sidesWith({DrawLight::Kind::Planar, stretched});
        QVERIFY(isRedShade(planar.first) && isGreenSun(planar.second));
        const auto charts = sidesWith({DrawLight::Kind::Charts, stretched, &mesh});
        QVERIFY(isGreenSun(charts.first) && isRedShade(charts.second));
        QVERIFY(isRedShade(sidesWith({DrawLight::Kind::Probe, {1, 0, 0, 0}}).first));
        QCOMPARE(m_photographer.renderer().triangles(), 12);
    }

    void whatGlowsHasAHalo()
    {
        const auto besideIt = [&](glm::vec3 glow) {
            Frame frame = frontView();
            frame.lighting.sky = glm::vec3(0.01F);
            addPane(frame, 0, {0, 1, 0, 1}, materialOf({.glow = glow}));
            return colorAt(take(frame), frame, {1.07F, 0, 0});
        };
        const QColor plain = besideIt({});
        const QColor glowing = besideIt({0, 1, 0});
        QVERIFY(glowing.green() > plain.green() + 30);
        SKERRY_COMPARE_NEAR(glowing.red(), plain.red(), 4);
    }

    void finerPresetsSmoothEdges()
    {
        const auto inBetween = [&](Quality quality) {
            Frame frame = frontView();
            frame.lighting = {.sky = glm::vec3(0), .isUnlit = true};
            frame.add(makeSquare(), materialOf({.hasOutline = false}),
                      {composeTransform({-1, -1, 0}, {0, 0, 17}, glm::vec3(2))});
            const QImage image = take(frame, quality);
            return countPixels(image, image.rect(), [](QColor color) { return color.red() > 40 && color.red() < 215; });
        };
        QCOMPARE(inBetween(Quality::Low), 0);
        QVERIFY(inBetween(Quality::Medium) > 200);
    }

    void fogVeilsByDistance()
    {
        const auto blackAt = [&](float distance, float fogDistance) {
            Frame frame = frontView();
            frame.lighting = {.sky = glm::vec3(1), .fogDistance = fogDistance};
            addBlock(frame, {-9, -9, 4 - distance}, {9, 9, 5 - distance}, {0, 0, 0, 1});
            return glm::convertSRGBToLinear(glm::vec3(middleOf(take(frame)).blueF())).b;
        };
        SKERRY_COMPARE_NEAR(blackAt(50, 50), 0.5F, 0.02F);
        QVERIFY(blackAt(5, 50) < 0.02F);
        QVERIFY(blackAt(50, 1000) < 0.02F);
    }

    void cloudsRingTheirClearing()
    {
        const TestProject project("sea: {water: {}}\nring: {position: [0, 1, 0], clouds: {clearing: 100}}\n"
                                  "sun: {rotation: [-50, 0, 0], sun: {}}");
        Frame frame(Camera::lookingAt({0, 400, 1}, {}), pictureSize);
        project.playable().stage.draw(frame);
        const QImage image = take(frame);
        for (int i = 0; i < 12; ++i) {
            const glm::vec3 way = forwardOf(static_cast<float>(i) * pi / 6);
            QVERIFY(colorAt(image, frame, way * 75.0F).red() < 110);
            QVERIFY(colorAt(image, frame, way * 160.0F).red() > 140);
        }
    }

    void translucentThingsAreSortedWhateverOrderTheyCameIn()
    {
        const MaterialHandle one = makePlainMaterial(Layer::Translucent);
        const MaterialHandle other = makePlainMaterial(Layer::Translucent);
        const std::array<std::tuple<float, glm::vec4, MaterialHandle>, 3> panes{
            {{0, {1, 0, 0, 0.5F}, one}, {1, {0, 1, 0, 0.5F}, other}, {2, {0, 0, 1, 0.5F}, one}}};
        std::array<size_t, 3> order{0, 1, 2};
        do {
            Frame frame = frontView();
            frame.lighting.sky = glm::vec3(0);
            for (const size_t i : order)
                std::apply([&](const auto&... pane) { addPane(frame, pane...); }, panes[i]);
            const QColor color = middleOf(take(frame));
            SKERRY_COMPARE_NEAR(color.red(), 32, 2);
            SKERRY_COMPARE_NEAR(color.green(), 64, 2);
            SKERRY_COMPARE_NEAR(color.blue(), 128, 2);
        } while (std::ranges::next_permutation(order).found);
    }

    void translucentThingsCoverOutlinesAndLightAdds()
    {
        Frame frame = frontView();
        addBlock(frame, {0, -0.5F, -1}, {3, 0.5F, 0});
        addPane(frame, 1, {1, 0, 0, 1}, makePlainMaterial(Layer::Translucent));
        addPane(frame, 2, {0, 0, 1, 1}, makePlainMaterial(Layer::Additive));
        const QRect around(170, 100, 60, 100);
        QCOMPARE(countPixels(take(frame), around,
                             [](QColor color) { return color.green() < 3 && color.red() > 250 && color.blue() > 250; }),
                 6000);
    }

    void whatIsInTheHandCutsIntoNoWall()
    {
        const auto seen = [&](bool isInHand, float distance) {
            Frame frame = frontView();
            addBlock(frame, {-9, -9, 0}, {9, 9, 4.8F}, {0, 0, 1, 1});
            frame.isInHand = isInHand;
            addPane(frame, 5 - distance, {1, 0, 0, 1}, makePlainMaterial(Layer::Solid));
            addPane(frame, 4, {0, 1, 0, 1}, makePlainMaterial(Layer::Solid));
            return middleOf(take(frame));
        };
        QVERIFY(seen(false, 0.6F).blue() > 100);
        QVERIFY(seen(true, 0.6F).red() > 100);
        QVERIFY(seen(true, 0.055F).red() > 100);
    }

    void verticesPickTextureLayersAndShowGlowAndDamage()
    {
        const auto strip =
            std::make_shared<const Texture>(Texture{{1, 3}, QByteArray::fromHex("ff0000ff00ff00ff0000ffff")});
        const MaterialHandle material = materialOf({.texture = strip, .textureLayers = 3, .isPixelated = true});
        const auto seen = [&](VertexDetail detail) {
            auto mesh = std::make_shared<Mesh>(*makeSquare());
            mesh->details.assign(mesh->vertices.size(), detail);
            Frame frame = frontView();
            frame.add(mesh, material, {uprightTransform({-1, -1, 0}, 0, 2)});
            return middleOf(take(frame));
        };
        const QColor second = seen({.textureLayer = 1});
        QVERIFY(second.green() > 100 && second.red() < 20 && second.blue() < 20);
        QVERIFY(seen({.textureLayer = 2}).blue() > 100);
        QVERIFY(seen({.textureLayer = 1, .glow = 255}).green() > second.green() + 40);
        QVERIFY(seen({.textureLayer = 1, .damage = 255}).green() < second.green() - 20);
    }

    void copiesShareADrawCallAndThoseOutOfViewCostNothing()
    {
        const MaterialHandle material = makePlainMaterial(Layer::Solid);
        const auto costOf = [&](int ahead, int behind) {
            Frame frame = frontView();
            for (int i = -behind; i < ahead; ++i)
                addBlock(frame, {0, 0, i < 0 ? 9 : -i}, {1, 1, i < 0 ? 10 : 1 - i}, glm::vec4(1), material);
            take(frame);
            return std::pair(m_photographer.renderer().drawCalls(), m_photographer.renderer().triangles());
        };
        const int callsForOne = costOf(1, 0).first;
        QCOMPARE(costOf(500, 300), std::pair(callsForOne, qint64{500} * 12));
    }

    void farCharactersHaveFewerTrianglesAndLookTheSame()
    {
        const TestProject project("start: {player_start: {}}");
        const auto hero = project.playable().assets->find<Model>(AssetPath("kit/hero.glb"));
        const auto picture = [&](float distance, bool isWhole) {
            Frame frame(Camera::lookingAt({0, 1, distance}, {0, 1, 0}), {640, 360});
            const int firstBone = frame.addBones(hero->rig().skinningMatrices(hero->rig().rest));
            for (const Model::Part& part : hero->parts()) {
                auto mesh = std::make_shared<Mesh>(*part.skinned);
                if (isWhole)
                    mesh->coarser.clear();
                frame.add(mesh, part.finish.material, {.firstBone = firstBone});
            }
            return take(frame);
        };
        picture(1.5F, false);
        QCOMPARE(m_photographer.renderer().triangles(), hero->triangleCount());
        const QImage coarse = picture(30, false);
        QVERIFY(m_photographer.renderer().triangles() * 2 < hero->triangleCount());

        const QImage whole = picture(30, true);
        const int covered = countChanged(take({Camera::lookingAt({0, 1, 30}, {0, 1, 0}), {640, 360}}), whole, 60);
        QVERIFY(covered > 80);
        QVERIFY2(countChanged(coarse, whole, 60) < covered / 2, qPrintable(QString::number(covered)));
    }

    static void theRenderScaleLeavesTheHudSharp()
    {
        Photographer photographer;
        Frame frame(Camera(), {1280, 720});
        frame.hud.add(HudShape::Box, {100, 100, 400, 100}, hud::red);
        const QImage full = photographer.take(frame);
        photographer.renderer().setRenderScale(0.25F);
        const QImage scaled = photographer.take(frame);
        QCOMPARE(photographer.renderer().sceneSize(), QSize(320, 180));
        QCOMPARE(countChanged(full, scaled), 0);
    }

    static void aSoftwareRasteriserGetsLowUntilAnotherPresetIsChosen()
    {
        const auto pictureWith = [](bool isSoftware, Quality quality) {
            RenderWindow window({"any", isSoftware});
            window.resize(400, 300);
            window.setGraphics({quality});
            window.setFrameSource([](glm::vec2) {
                Frame frame = yard();
                addBlock(frame, {0, 0, -1}, {1, 3, 1});
                return frame;
            });
            window.show();
            waitFor([&] { return window.isExposed(); });
            return window.grab();
        };
        const QImage low = pictureWith(true, Quality::Low);
        const QImage high = pictureWith(true, Quality::High);
        QVERIFY(countChanged(low, high) > 100);
        QCOMPARE(countChanged(pictureWith(true, Quality::Automatic), low), 0);
        QCOMPARE(countChanged(pictureWith(false, Quality::Automatic), high), 0);
    }

    static void withoutOpenGlTheProgramsSayWhatToInstall()
    {
        const TestProject project("start: {player_start: {}}");
        project.playable();
        qputenv("QT_XCB_GL_INTEGRATION", "none");
        const ProgramRun run =
            runProgram("skerry", {"screenshot", project.folder(), project.outside("a.png")}, ProgramDisplay::Inherited);
        qunsetenv("QT_XCB_GL_INTEGRATION");
        QCOMPARE(run.status, 1);
        SKERRY_VERIFY_CONTAINS(run.errors, "OpenGL 3.3 is not available");
    }
};

SKERRY_WINDOW_TEST_MAIN(RenderingTest)

#include "RenderingTest.moc"
