#include "plugins/terrain/editor/Brushes.h"
#include "runtime/core/Files.h"
#include "runtime/render/Renderer.h"
#include "tests/support/TerrainRig.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QOffscreenSurface>
#include <QPainter>
#include <QSettings>
#include <QTabletEvent>
#include <QToolButton>
#include <QTreeView>

using namespace skerry;

namespace {

/// A picture of a stage, in its plain colours.
class Photo {
public:
    Photo(const Stage& stage, const Camera& camera, float seconds = 0) : m_camera(camera)
    {
        QOffscreenSurface surface;
        surface.create();
        Frame frame(camera, size);
        frame.seconds = seconds;
        stage.draw(frame);
        frame.lighting.isUnlit = true;
        m_image = Renderer(surface).capture(frame);
    }

    QColor at(glm::vec3 point) const
    {
        const glm::ivec2 pixel = m_camera.project(point, size).value();
        return m_image.pixelColor(pixel.x, pixel.y);
    }

    const QImage& image() const { return m_image; }

private:
    static constexpr glm::vec2 size{640, 360};

    Camera m_camera;
    QImage m_image;
};

bool isMostly(const QColor& color, const QColor& pure)
{
    return glm::distance(glm::vec3(color.red(), color.green(), color.blue()),
                         glm::vec3(pure.red(), pure.green(), pure.blue())) < 70;
}

/// Ground that rises by `height` from z = 0 to z = -2.
void raiseCliff(TerrainRig& rig, float height)
{
    rig.edit([&](Ground& ground) {
        Dab{{}, 1000}.apply(ground, &Ground::heights, [&](uint16_t& sample, glm::ivec2 place, float) {
            sample = ground.scale.heightOf(height * std::clamp(-ground.scale.pointOf(place, 0).z / 2, 0.0F, 1.0F));
        });
    });
}

} // namespace

class TerrainEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void sculptPaintPlantAndUndoThroughTheViewport()
    {
        const TestProject project = terrainProject("samples: [129, 129], size: [64, 64]", "start: {player_start: {}}");
        const auto original = project.files();
        EditorDriver editor(project.folder());
        editor.document().select({EntityId("land")});
        editor.click("frame");
        const QImage plain = editor.viewport().grab();
        const auto use = [&](const QString& tool, const QString& option) {
            editor.click(tool);
            auto& button = editor.find<QToolButton>("option " + option);
            waitFor([&] { return button.isVisible(); });
            QTest::mouseClick(&button, Qt::LeftButton);
            editor.drag(editor.pixelOf({-5, 0, -2}), editor.pixelOf({5, 0, -2}));
        };
        use("terrain_sculpt", "Raise");
        editor.find<QDockWidget>("outliner").findChild<QTreeView*>()->setFocus();
        editor.pressKey(Qt::Key_BracketRight);
        QVERIFY(static_cast<TerrainTool&>(editor.level().viewport.tool()).settings()["radius"] == Value(7.5F));
        use("terrain_paint", "Dirt");
        use("terrain_plant", "Grass");
        const auto scenery = currentTerrain(*editor.level().bench).value().scenery;
        QVERIFY(scenery->ground().under({0, 0, -2}).y > 0.2F);
        QVERIFY(scenery->ground().paint.at({64, 60})[3] > 128);
        QVERIFY(!scenery->flora().plantsIn({0, 0}, scenery->flora().species().back(), scenery->ground()).empty());
        QVERIFY(editor.viewport().grab() != plain);
        editor.click("save");
        const auto edited = project.files();
        QVERIFY(edited.size() > original.size());

        QCOMPARE(editor.document().history().count(), 3);
        for (int i = 0; i < 3; ++i)
            editor.pressKey(Qt::Key_Z, Qt::ControlModifier);
        editor.click("save");
        QCOMPARE(project.files(), original);
        for (int i = 0; i < 3; ++i)
            editor.click("redo");
        editor.click("save");
        QCOMPARE(project.files(), edited);
    }

    static void aPenPressesAsHardAsItIsHeld()
    {
        const TestProject project = terrainProject("samples: [65, 65], size: [64, 64]");
        EditorDriver editor(project.folder());
        editor.click("frame");
        editor.click("terrain_sculpt");
        const auto riseAt = [&](glm::vec3 point, qreal pressure) {
            const QPointF pixel = editor.pixelOf(point);
            QTabletEvent pen(QEvent::TabletPress, QPointingDevice::primaryPointingDevice(), pixel, pixel, pressure, 0,
                             0, 0, 0, 0, {}, Qt::LeftButton, Qt::LeftButton);
            QMouseEvent press(QEvent::MouseButtonPress, pixel, pixel, Qt::LeftButton, Qt::LeftButton, {});
            QMouseEvent release(QEvent::MouseButtonRelease, pixel, pixel, Qt::LeftButton, {}, {});
            for (QEvent* event : std::initializer_list<QEvent*>{&pen, &press, &release})
                QCoreApplication::sendEvent(&editor.viewport(), event);
            return currentTerrain(*editor.level().bench)->scenery->ground().under(point).y;
        };
        const float full = riseAt({-10, 0, 0}, 1);
        QVERIFY(full > 0.05F);
        SKERRY_COMPARE_NEAR(riseAt({10, 0, 0}, 0.25), full / 4, 0.002F);
    }

    static void aRawFileOfUnknownSizeAsksForIt()
    {
        const TestProject project;
        must(writeFile(project.outside("dunes.r16"), QByteArray(30 * 20, 1) + QByteArray(30 * 20, 2)));
        EditorDriver editor(project.folder());
        Workbench& bench = *editor.level().bench;
        testRegistry().importDialogs[Heightmap::kind](project.outside("dunes.r16"), bench, &editor.window());
        editor.find<QComboBox>("raw size").setCurrentText("30 × 20 samples");
        SKERRY_VERIFY_CONTAINS(editor.find<QLabel>("heightmap facts").text(),
                               "30 × 20 samples, with values from 257 to 514");
        editor.find<QDialog>("import heightmap").accept();
        waitFor([&] { return currentTerrain(bench).has_value(); });
        QCOMPARE(currentTerrain(bench)->scenery->ground().heights.size(), glm::ivec2(30, 20));
        QVERIFY(QFileInfo::exists(project.path("assets/dunes_30x20.r16")));
    }

    static void layersShowByRuleAndByPaint()
    {
        const TestProject project =
            terrainProject("samples: [65, 65], size: [64, 64], layers: [{color: [0, 1, 0]}, {color: [1, 0, 0], "
                           "automatic: true, heights: [4, 99]}, "
                           "{color: [0, 0, 1], automatic: true, slope: [45, 90]}, {}, {}, {}, {}, {color: [1, 1, 0]}]");
        TerrainRig rig(project);
        raiseCliff(rig, 6);
        rig.edit([](Ground& ground) { paintGround(ground, {{8, 0, 5}, 3, 0, 1.6F}, 7); });
        const Photo photo(rig.bench().stage(), Camera::lookingAt({0, 20, 25}, {}));
        QVERIFY(isMostly(photo.at({0, 0, 5}), Qt::green));
        QVERIFY(isMostly(photo.at({0, 6, -8}), Qt::red));
        QVERIFY(isMostly(photo.at({0, 3, -1}), Qt::blue));
        QVERIFY(isMostly(photo.at({8, 0, 5}), Qt::yellow));
    }

    static void aCliffDoesNotStretchItsTexture()
    {
        const TestProject project = terrainProject(
            "samples: [65, 65], size: [64, 64], layers: [{texture: assets/bands.png, texture_size: 4, mottle: 0}]");
        QImage bands(32, 32, QImage::Format_RGB32);
        bands.fill(Qt::red);
        QPainter(&bands).fillRect(0, 0, 32, 16, Qt::blue);
        QVERIFY(bands.save(project.path("assets/bands.png")));
        TerrainRig rig(project);
        raiseCliff(rig, 20);
        const Photo photo(rig.bench().stage(), Camera::lookingAt({0, 10, 25}, {0, 10, 0}));
        for (int band = 2; band < 8; ++band) {
            const auto height = static_cast<float>(2 * band + 1);
            QVERIFY(isMostly(photo.at({0, height, -height / 10}), band % 2 == 0 ? Qt::red : Qt::blue));
        }
    }

    static void foamLiesOnTheShoreAndOnNothingElse()
    {
        const TestProject project =
            terrainProject("samples: [65, 65], size: [64, 64]",
                           "sea: {position: [0, 3, 0], water: {waves: 0, foam: 1.5, color: [0, 0, 1]}}\n" +
                               box("wader", {5, 0, 6}, {2, 6, 1}) + '\n' + box("watcher", {-5, 3.1F, 3}, {2, 6, 1}));
        TerrainRig rig(project);
        raiseCliff(rig, 3.5F);
        const Camera camera = Camera::lookingAt({0, 14, 20}, {0, 3, 0});
        const Photo photo(rig.bench().stage(), camera);
        QVERIFY(isMostly(photo.at({0, 3, -1.45F}), Qt::white));
        QVERIFY(photo.at({5, 3, 6.7F}).red() < 100);
        QVERIFY(Photo(rig.bench().stage(), camera, 1).image() != photo.image());

        Stage dry = rig.bench().stage();
        dry.update(EntityId("sea"), {}, {}, *rig.bench().assets());
        const Photo without(dry, camera);
        for (int step = 0; step < 25; ++step) {
            const float height = 3.3F + static_cast<float>(step) / 10;
            QCOMPARE(photo.at({5, height, 6.5F}), without.at({5, height, 6.5F}));
            QCOMPARE(photo.at({-5, height, 3.5F}), without.at({-5, height, 3.5F}));
        }
    }
};

SKERRY_WINDOW_TEST_MAIN(TerrainEditingTest)
#include "TerrainEditingTest.moc"
