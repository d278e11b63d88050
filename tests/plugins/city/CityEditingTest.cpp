#include "plugins/city/editor/FloorCut.h"
#include "plugins/city/editor/LotEditing.h"
#include "plugins/city/editor/PlanView.h"
#include "plugins/city/editor/VoxelTool.h"
#include "tests/support/CityRig.h"

#include <QPushButton>
#include <QSlider>

using namespace skerry;
using namespace skerry::city;

namespace {

constexpr auto smallTown = "seed: 2, size: [88, 80], floors: [2, 4], plazas: 0";

Pointer pointing(glm::vec3 from, glm::vec3 at, Qt::KeyboardModifiers modifiers = {})
{
    return {{Camera::lookingAt(from, at), {200, 200}}, {100, 100}, modifiers};
}

/// At the road around the small town.
Pointer atRoad(float z, Qt::KeyboardModifiers modifiers = {})
{
    return pointing({42.1F, 20, z + 0.1F}, {42.1F, 0, z}, modifiers);
}

float roadHeight(const CityRig& rig, float z)
{
    return 20 - rig.town()->raycast({{42.1F, 20, z}, -up}, 30).value();
}

/// Of the solids inside the walls, which no bridge and no zone's number changes.
Hash insideOf(const VoxelGrid& grid, const Lot& lot)
{
    ByteWriter writer;
    raised(wallsOf(lot.storeys[0]).grown(-1), 0, lot.levelOf(2)).forEach([&](glm::ivec3 cell) {
        writer(materialOf(grid.at(cell)));
    });
    return hashBytes(writer.bytes());
}

QString yamlOf(glm::vec3 point)
{
    return QString("[%1, %2, %3]").arg(point.x).arg(point.y).arg(point.z);
}

} // namespace

class CityEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aLargeChangeIsMadeInTheBackgroundAndPlayWaitsForIt()
    {
        const TestProject project = cityProject(smallTown);
        CityRig rig(project);
        const Hash before = rig.town()->grid().hash();
        rig.set("city", "seed", 3);
        QCOMPARE(rig.town()->grid().hash(), before);
        QVERIFY(!rig.bench().isPrepared());
        rig.waitUntilPrepared();
        QVERIFY(rig.town()->grid().hash() != before);
        QCOMPARE(townOn(must(rig.bench().playable()).stage), rig.town());

        rig.set("city", "lot_area", glm::vec2(400, 410));
        rig.waitUntilPrepared();
        SKERRY_VERIFY_CONTAINS(failureOf(rig.bench().playable()), "cannot be split");
        QVERIFY(rig.town());
        rig.document().history().setIndex(0);
        rig.waitUntilPrepared();
        QCOMPARE(rig.town()->grid().hash(), before);
    }

    static void aLotIsRerolledClearedOverriddenAndReset()
    {
        const TestProject project = cityProject(smallTown);
        CityRig rig(project);
        const Hash whole = rig.town()->grid().hash();
        const Lot last = rig.city().plan->lots.back();
        const Hash lastInside = insideOf(rig.town()->grid(), last);
        const auto lot = [&] { return LotEditor(rig.document(), rig.city(), 0); };
        lot().reroll(12);
        QVERIFY(rig.town()->grid().hash() != whole);
        QCOMPARE(insideOf(rig.town()->grid(), last), lastInside);
        lot().set("floors", 9);
        QCOMPARE(rig.town()->origin().generated->roomsOf(0).back().floor, 9);
        lot().clear();
        QVERIFY(!rig.town()->grid().hasSolidIn(raised(lot().lot().cells.grown(-4), 1, 200)));
        lot().reset();
        QCOMPARE(rig.town()->grid().hash(), whole);
        QVERIFY(rig.city().settings.lots.empty());
        QCOMPARE(rig.document().history().count(), 4);
    }

    static void aLockedLotOutlastsEverySetting()
    {
        const TestProject project = cityProject(smallTown);
        CityRig rig(project);
        const Hash whole = rig.town()->grid().hash();
        const Lot lot = rig.city().plan->lots[2];
        const Hash inside = insideOf(rig.town()->grid(), lot);
        LotEditor(rig.document(), rig.city(), 2).lock();
        QCOMPARE(rig.town()->grid().hash(), whole);
        for (const auto& [property, value] :
             Fields{{"seed", 8}, {"size", glm::vec2(120, 96)}, {"clutter", 0.1F}, {"floor_height", 5.0F}}.toStdMap()) {
            rig.set("city", property, value);
            rig.waitUntilPrepared();
            QCOMPARE(insideOf(rig.town()->grid(), lot), inside);
        }
    }

    static void handEditsSurviveRegenerationSavingAndUndo()
    {
        const TestProject project = cityProject(smallTown);
        CityRig rig(project);
        VoxelTool tool(rig.bench());
        const auto stroke = [&](float from, float to, Qt::KeyboardModifiers modifiers = {}) {
            tool.press(atRoad(from, modifiers));
            tool.drag(atRoad(to, modifiers));
            tool.release(atRoad(to, modifiers));
        };
        tool.chooseMaterial("wood");
        stroke(-1.9F, 2.1F);
        stroke(10.1F, 10.1F, Qt::ShiftModifier);
        tool.set("mode", QString("paint"));
        tool.chooseMaterial("neon_2");
        stroke(20.1F, 20.1F);
        tool.press(atRoad(30.1F));
        tool.cancel();
        QCOMPARE(rig.document().history().count(), 3);

        rig.set("city", "seed", 9);
        rig.set("city", "voxel_size", QString("0.125"));
        must(rig.document().save());
        const CityRig reopened(project);
        SKERRY_COMPARE_NEAR(roadHeight(reopened, 0.1F), 0.5F, 0.001F);
        SKERRY_COMPARE_NEAR(roadHeight(reopened, 10.1F), -0.5F, 0.001F);
        QCOMPARE(reopened.town()->grid().at({336, 0, 0}), solidOf(Stuff::Wood));
        QCOMPARE(reopened.town()->grid().at({336, -1, 160}), solidOf(Stuff::Neon2));
        QCOMPARE(reopened.town()->grid().at({336, -1, 240}), solidOf(Stuff::Asphalt));

        rig.document().history().setIndex(1);
        rig.waitUntilPrepared();
        SKERRY_COMPARE_NEAR(roadHeight(rig, 10.1F), 0.0F, 0.001F);
        stroke(0.1F, 0.1F, Qt::ControlModifier);
        QCOMPARE(tool.material(), "wood");
        tool.set("mode", QString("revert"));
        tool.set("size", 24);
        stroke(0.1F, 0.1F);
        SKERRY_COMPARE_NEAR(roadHeight(rig, 0.1F), 0.0F, 0.001F);
        QVERIFY(rig.document().level().entities[EntityId("town")].tiles.all().isEmpty());
    }

    static void aDamagedTileIsAProblemWithAFix()
    {
        const TestProject project = cityProject(smallTown);
        project.write("levels/main.tiles/town/voxels_0_0.tile", "add box 0 0 0 2 2 2 wood\nadd box 0 0 0 9999 2\n");
        CityRig rig(project);
        const Problem problem = rig.bench().problems().at(0);
        SKERRY_VERIFY_CONTAINS(problem.error.message, "Line 2 of the tile 'voxels_0_0'");
        testRegistry().fixes[problem.code].run(problem, rig.bench(), nullptr);
        rig.waitUntilPrepared();
        QVERIFY(rig.bench().playable());
    }

    static void theCutOpensTheRoomsOnlyForTheEditor()
    {
        const TestProject project = cityProject(smallTown);
        CityRig rig(project);
        const std::vector<Room> rooms = rig.town()->origin().generated->roomsOf(rig.building(3));
        const glm::vec3 spot = std::ranges::find(rooms, 1, &Room::floor)->center;
        const auto heightUnder = [&](const Stage& stage) {
            return 50 - stage.raycast({flattened(spot) + up * 50.0F, -up})->distance;
        };
        const auto cut = memoryOf<FloorCut>(rig.bench());
        cut->setFloor(rig.bench(), 1);
        rig.waitUntilPrepared();
        SKERRY_COMPARE_NEAR(heightUnder(rig.bench().stage()), spot.y, 0.001F);
        QVERIFY(heightUnder(must(rig.bench().playable()).stage) > spot.y + 6);

        VoxelTool tool(rig.bench());
        const Pointer pointer = pointing(spot + glm::vec3(0, 30, 0.1F), spot);
        tool.press(pointer);
        tool.release(pointer);
        SKERRY_COMPARE_NEAR(heightUnder(rig.bench().stage()), spot.y + 0.5F, 0.001F);
        cut->setFloor(rig.bench(), std::nullopt);
        QVERIFY(heightUnder(rig.bench().stage()) > spot.y + 6);
    }

    static void entitiesStayWithTheirLotAndStrandedOnesHaveAFix()
    {
        const auto first = townOn(cityProject(smallTown).playable().stage);
        const glm::vec3 spot = std::ranges::find(first->origin().generated->roomsOf(0), 1, &Room::floor)->center;
        const glm::vec3 inWall =
            boundsOf(first->origin().generated->plan().lots[0].stairs.place(Box::of({-1, 1, 3}))).center() /
            cellsPerMetre;
        const TestProject project =
            cityProject(smallTown, QString("key: {position: %1, pickup: {}}\nfar: {position: [90, 1, 0], pickup: {}}\n"
                                           "guard: {position: %2, character: {}}")
                                       .arg(yamlOf(spot), yamlOf(inWall)));
        CityRig rig(project);
        const auto positionOf = [&](const char* id) {
            return glm::vec3(rig.document().level().worldTransform(EntityId(id))[3]);
        };
        const auto fixOnly = [&](const char* id, const char* words) {
            rig.waitUntilPrepared();
            Problems problems = rig.bench().problems();
            std::erase_if(problems, [](const Problem& problem) { return problem.code != "stranded_in_city"; });
            QCOMPARE(problems.size(), 1);
            QCOMPARE(problems[0].entity, EntityId(id));
            SKERRY_VERIFY_CONTAINS(problems[0].error.message, words);
            testRegistry().fixes[problems[0].code].run(problems[0], rig.bench(), nullptr);
        };
        fixOnly("guard", "buried");
        QVERIFY(glm::distance(positionOf("guard"), inWall) < 1.5F);

        rig.set({}, "position", glm::vec3(10, 2, 0));
        QVERIFY(glm::distance(positionOf("key"), spot + glm::vec3(10, 2, 0)) < 0.01F);
        QVERIFY(positionOf("far") == glm::vec3(90, 1, 0));
        rig.document().history().undo();
        QVERIFY(positionOf("key") == spot);

        rig.set("city", "size", glm::vec2(64, 56));
        QCOMPARE(rig.city().plan->lotAt(rig.city().toPlan(positionOf("key"))), 0);
        rig.document().history().undo();

        LotEditor(rig.document(), rig.city(), 0).clear();
        fixOnly("key", "floats");
        QVERIFY(positionOf("key") == flattened(spot) + up * 0.25F);
    }

    static void aPaletteOfOnesOwnChangesMaterials()
    {
        const TestProject project = cityProject(smallTown + QString(", palette: assets/own.palette.yaml"));
        project.write(
            "assets/own.palette.yaml",
            "format: 1\nbase: kit/neon.palette.yaml\nentries:\n  - {name: asphalt, material: assets/tar.voxel.yaml}\n"
            "  - {name: gold, tint: [1, 0.5, 0]}\n");
        project.write("assets/tar.voxel.yaml",
                      "format: 1\ndurability: 3\nglow: 0.5\ntexture: kit/voxels.png\nsheet: [8, 3]\ntile: 11\n");
        CityRig rig(project);
        const Substance tar = rig.town()->substances().of(solidOf(Stuff::Asphalt));
        QCOMPARE(tar.durability(), 300);
        QCOMPARE(tar.layer, rig.town()->substances().of(solidOf(Stuff::Hazard)).layer);
        QVERIFY(tar.meanColor.r > 3 * tar.meanColor.b);
        QCOMPARE(rig.town()->substances().names().last(), "gold");

        project.write("assets/tar.voxel.yaml", "format: 1\nindestructible: true\n");
        rig.bench().prepare(Reload::IfChanged);
        rig.waitUntilPrepared();
        QVERIFY(rig.town()->substances().of(solidOf(Stuff::Asphalt)).material.indestructible);
    }

    static void theDocksSlidersAndPlanWorkInTheWindow()
    {
        const TestProject project = cityProject(smallTown);
        EditorDriver driver(project.folder());
        driver.level().bench->showDock(cityDockName);
        waitFor([&] { return driver.window().findChild<QWidget*>("city plan") != nullptr; });
        auto& plan = dynamic_cast<PlanView&>(driver.find<QWidget>("city plan"));
        waitFor([&] { return plan.content().plan.has_value(); });

        auto& width = driver.find<QSlider>("city.size.0");
        width.setSliderDown(true);
        for (const int steps : {12, 13, 14}) {
            width.setValue(steps);
            QCOMPARE(plan.content().plan->ground.size().x, cellsIn(8.0F * static_cast<float>(steps)));
        }
        width.setSliderDown(false);
        QCOMPARE(driver.document().history().count(), 1);
        driver.find<QSlider>("city.lot_area.0").setValue(60);
        QCOMPARE(plan.content().notice, "");
        driver.waitUntilPrepared();
        SKERRY_COMPARE_NEAR(townOn(driver.level().bench->stage())->bounds().size().x, 112.0F, 0.01F);

        const glm::vec2 middle = plan.content().plan->lots[1].center();
        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.toPixels().map(QPointF(middle.x, middle.y)).toPoint());
        driver.find<QPushButton>("lot clear").click();
        QCOMPARE(plan.content().plan->lots[1].use, LotUse::Empty);
        driver.find<QPushButton>("lot lock").click();
        QVERIFY(!driver.find<QPushButton>("lot reroll").isEnabled());
    }
};

SKERRY_WINDOW_TEST_MAIN(CityEditingTest)
#include "CityEditingTest.moc"
