#include "editor/tools/RulerTool.h"
#include "plugins/spawning/runtime/SpawnSource.h"
#include "runtime/navigation/NavSettings.h"
#include "tests/support/EditorDriver.h"

#include <QSettings>
#include <QSignalSpy>

using namespace skerry;
using Kind = GizmoPart::Kind;

namespace {

QString twoBoxes()
{
    return box("a", {-4, 0, 0}, {2, 2, 2}) + box("b", {4, 0, 0}, {2, 2, 2}, {0, 90, 0}) +
           "start: {position: [0, 0, -6], player_start: {}}\n";
}

/// A point of the level at which a part of the gizmo can be grabbed.
glm::vec3 gripOf(EditorDriver& editor, GizmoPart part)
{
    const Viewport& viewport = editor.level().viewport;
    const std::vector<glm::vec3> outline = viewport.selectTool().gizmo().value().outlineOf(part, viewport.view());
    return part.kind == Kind::Ring ? outline[outline.size() * 3 / 4] : outline.back();
}

void dragBy(EditorDriver& editor, glm::vec3 from, glm::vec3 offset, Qt::KeyboardModifiers modifiers = {})
{
    editor.drag(editor.pixelOf(from), editor.pixelOf(from + offset), Qt::LeftButton, modifiers);
}

QStringList selected(EditorDriver& editor)
{
    QStringList ids;
    for (const EntityId& id : editor.document().selection())
        ids.append(id.text());
    return ids;
}

int orangePixels(const QImage& image)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == qRgb(255, 158, 26) || image.pixel(x, y) == qRgb(255, 158, 25) ? 1 : 0;
    }
    return count;
}

} // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void clicksAndBoxesSelectAndTheSelectionIsOutlined()
    {
        const TestProject project(twoBoxes() + "lamp: {position: [0, 0, 2], sun: {}}\nfixed: {position: [2, 0, -1], "
                                               "locked: true, model: {asset: assets/cube.obj}}");
        EditorDriver editor(project.folder());
        QCOMPARE(orangePixels(editor.viewport().grab()), 0);
        editor.mouse(QTest::MouseClick, editor.pixelOf({-4, 2, 0}));
        QCOMPARE(selected(editor), QStringList{"a"});
        QVERIFY(orangePixels(editor.viewport().grab()) > 100);
        editor.mouse(QTest::MouseClick, editor.pixelOf({4, 2, 0}), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(selected(editor), QStringList({"a", "b"}));
        editor.pressKey(Qt::Key_Escape);
        editor.mouse(QTest::MouseClick, editor.pixelOf({0, 0, 2}) - QPoint(0, 12));
        QCOMPARE(selected(editor), QStringList{"lamp"});
        editor.mouse(QTest::MouseClick, editor.pixelOf({2, 1, -1}));
        QCOMPARE(selected(editor), QStringList{"floor"});

        editor.pressKey(Qt::Key_Escape);
        editor.drag(editor.pixelOf({-7, 3, -1}), editor.pixelOf({7, 0, 3}));
        QCOMPARE(selected(editor), QStringList({"a", "b", "lamp"}));
    }

    static void theMoveGizmoMakesOneStepAndEscCancels()
    {
        const TestProject project(twoBoxes());
        EditorDriver editor(project.folder());
        editor.select({"a", "b"});
        dragBy(editor, gripOf(editor, {Kind::Axis, 0}), {2, 0, 0});
        SKERRY_COMPARE_NEAR(glm::distance(editor.placementOf("a").position, glm::vec3(-2, 0, 0)), 0, 0.08);
        QCOMPARE(editor.document().history().count(), 1);
        editor.pressKey(Qt::Key_Z, Qt::ControlModifier);

        dragBy(editor, gripOf(editor, {Kind::Plane, 1}), {1.1F, 0, -2.1F}, Qt::ControlModifier);
        QVERIFY(editor.placementOf("b").position == glm::vec3(5, 0, -2));

        const Level before = editor.document().level();
        const glm::vec3 grip = gripOf(editor, {Kind::Axis, 1});
        editor.mouse(QTest::MousePress, editor.pixelOf(grip));
        editor.mouse(QTest::MouseMove, editor.pixelOf(grip + up), Qt::NoButton);
        QVERIFY(editor.document().level() != before);
        editor.pressKey(Qt::Key_Delete);
        editor.pressKey(Qt::Key_Escape);
        editor.mouse(QTest::MouseRelease, editor.pixelOf(grip + up));
        QVERIFY(editor.document().level() == before);
        QCOMPARE(editor.document().history().count(), 1);
    }

    static void localAxesSurfacesAndDropping()
    {
        const TestProject project(twoBoxes() + box("slope", {0, 0, -1}, {3, 0.1F, 4}, {20, 0, 0}));
        EditorDriver editor(project.folder());
        editor.select({"b"});
        editor.pressKey(Qt::Key_X);
        dragBy(editor, gripOf(editor, {Kind::Axis, 0}), {0, 0, -2}, Qt::ControlModifier);
        QVERIFY(editor.placementOf("b").position == glm::vec3(4, 0, -2));

        editor.drag(editor.pixelOf(gripOf(editor, {})), editor.pixelOf({-4, 2, 0}));
        SKERRY_COMPARE_NEAR(glm::distance(editor.placementOf("b").position, glm::vec3(-4, 2, 0)), 0, 0.08);
        editor.typeNumber(".position", 0, "9");
        editor.pressKey(Qt::Key_End);
        QCOMPARE(editor.placementOf("b").position.y, 0);

        editor.window().toolSettings().snappingFields["align_to_surface"] = true;
        editor.drag(editor.pixelOf(gripOf(editor, {})), editor.pixelOf({0, 0.47F, -2}));
        SKERRY_COMPARE_NEAR(glm::normalize(editor.document().level().worldTransform(EntityId("b"))[1]).z,
                            std::sin(glm::radians(20.0F)), 0.01);
    }

    static void theRotateAndScaleGizmos()
    {
        const TestProject project(twoBoxes());
        EditorDriver editor(project.folder());
        editor.select({"b", "a"});
        editor.pressKey(Qt::Key_E);
        const glm::vec3 pivot(-4, 0, 0);
        const glm::vec3 grip = gripOf(editor, {Kind::Ring, 1});
        editor.drag(editor.pixelOf(grip),
                    editor.pixelOf(transformPoint(uprightTransform(pivot, glm::radians(86.0F)), grip - pivot)),
                    Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(editor.placementOf("a").rotation == glm::vec3(0, 90, 0));
        QVERIFY(editor.placementOf("b").position == glm::vec3(-4, 0, -8));

        // Along the world's X, which is now its own Z.
        editor.select({"a"});
        editor.pressKey(Qt::Key_R);
        const glm::vec3 tip = gripOf(editor, {Kind::Axis, 0});
        dragBy(editor, tip, tip - pivot, Qt::ControlModifier);
        QVERIFY(editor.placementOf("a").scale == glm::vec3(2, 2, 4));
        QVERIFY(editor.placementOf("a").rotation == glm::vec3(0, 90, 0));
    }

    static void handlesSetRadiiVolumesAndLinks()
    {
        const TestProject project(twoBoxes() +
                                  "nest: {position: [0, 0, -2], spawn_source: {radius: 5}}\narea: {navigation: {size: "
                                  "[12, 6]}}\nhat: {parent: a, position: [0, 2.5, 0], sun: {}}");
        EditorDriver editor(project.folder());
        editor.select({"nest"});
        dragBy(editor, {5, 0, -2}, {2, 0, 0}, Qt::ControlModifier);
        QCOMPARE(editor.document().level().all<SpawnSource>().front().component.radius, 7);
        editor.select({"area"});
        dragBy(editor, {-6, 0, 0}, {-1, 0, 0}, Qt::ControlModifier);
        QVERIFY(editor.document().level().all<NavSettings>().front().component.size == glm::vec2(14, 6));
        editor.select({"hat"});
        editor.drag(editor.pixelOf({-4, 1.25F, 0}), editor.pixelOf({4, 2, 0}));
        QCOMPARE(editor.placementOf("hat").parent.text(), "b");
    }

    static void theCameraOrbitsFliesAndIsBookmarked()
    {
        const TestProject project(twoBoxes());
        EditorDriver editor(project.folder());
        const EditorCamera& camera = editor.level().viewport.camera();
        editor.select({"a"});
        editor.pressKey(Qt::Key_F);
        editor.pressKey(Qt::Key_1, Qt::ControlModifier);
        const Camera framed = camera.camera();
        editor.drag({100, 100}, {300, 100}, Qt::MiddleButton);
        SKERRY_COMPARE_NEAR(glm::distance(camera.focus(), glm::vec3(-4, 1, 0)), 0, 0.01);
        QVERIFY(glm::distance(camera.camera().position, framed.position) > 2);

        const Camera before = camera.camera();
        editor.mouse(QTest::MousePress, {100, 100}, Qt::RightButton);
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_E);
        waitFor([&] { return camera.camera().position.y > before.position.y + 0.5F; });
        editor.mouse(QTest::MouseRelease, {100, 100}, Qt::RightButton);
        QCOMPARE(editor.window().toolSettings().mode, GizmoMode::Move);
        editor.pressKey(Qt::Key_1, Qt::AltModifier);
        QVERIFY(camera.camera() == framed);

        editor.pressKey(Qt::Key_7);
        QVERIFY((editor.pixelOf({-3, 0, 1}) - editor.pixelOf({-3, 30, 1})).manhattanLength() <= 1);
        editor.select({});
        editor.mouse(QTest::MouseClick, editor.pixelOf({-4.8F, 0, 0.8F}));
        QCOMPARE(selected(editor), QStringList{"a"});
    }

    static void theRulerMeasuresAndAlignLinesUp()
    {
        const TestProject project(twoBoxes() + box("c", {0, 0, -3}, {1, 5, 1}));
        EditorDriver editor(project.folder());
        editor.pressKey(Qt::Key_M);
        editor.drag(editor.pixelOf({-4, 2, 0}), editor.pixelOf({4, 2, 0}));
        SKERRY_COMPARE_NEAR(
            dynamic_cast<RulerTool&>(editor.level().viewport.tool()).reading().section(' ', 0, 0).toDouble(), 8, 0.1);
        editor.select({"a", "c"});
        editor.click("align_y_2");
        QCOMPARE(editor.placementOf("a").position.y, 3);
    }

    static void nothingIsDrawnWhileIdle()
    {
        const TestProject project(twoBoxes());
        EditorDriver editor(project.folder());
        editor.click("play");
        editor.click("stop");
        QTest::qWait(1500);
        const QSignalSpy frames(&editor.viewport(), &RenderWindow::frameShown);
        QTest::qWait(1000);
        QCOMPARE(frames.size(), 0);
        editor.pressKey(Qt::Key_G);
        QTRY_COMPARE(frames.size(), 1);
    }
};

SKERRY_WINDOW_TEST_MAIN(ViewportTest)

#include "ViewportTest.moc"
