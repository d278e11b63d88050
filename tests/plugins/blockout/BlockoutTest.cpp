#include "plugins/blockout/runtime/Blockout.h"

#include "plugins/animation/runtime/ClipClock.h"
#include "runtime/simulation/World.h"
#include "tests/support/AssetFixtures.h"

using namespace skerry;

namespace {

std::vector<Frame::Draw> drawsOf(const PlayableLevel& level, const QString& id)
{
    Frame frame(Camera::lookingAt({0, 20, 40}, {}), {640, 360});
    level.stage.find(EntityId(id), "blockout")->draw(frame);
    return frame.draws();
}

} // namespace

class BlockoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aShapeIsClosedAndFacesOut_data()
    {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("divisions");
        QTest::addColumn<float>("volume");
        QTest::newRow("box") << 0 << 1 << 1.0F;
        QTest::newRow("ramp") << 1 << 1 << 0.5F;
        QTest::newRow("stairs") << 2 << 4 << 0.625F;
        QTest::newRow("cylinder") << 3 << 12 << 0.75F;
    }

    static void aShapeIsClosedAndFacesOut()
    {
        QFETCH(int, shape);
        QFETCH(int, divisions);
        QFETCH(float, volume);
        const MeshHandle mesh = sharedShapeMesh({static_cast<Shape>(shape), divisions});
        float enclosed = 0;
        for (size_t i = 0; i < mesh->vertices.size(); i += 3) {
            // From a point in none of its planes, so that every face counts.
            const auto corner = [&](size_t k) { return mesh->vertices[i + k].position - glm::vec3(2, 3, 5); };
            enclosed += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
        }
        SKERRY_COMPARE_NEAR(enclosed, volume, 1e-3);
    }

    static void aCharacterWalksUp_data()
    {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<float>("height");
        QTest::newRow("ramp") << "blockout: {shape: ramp, size: [2, 2, 4]}" << 2.0F;
        QTest::newRow("stairs") << "blockout: {shape: stairs, size: [2, 2, 4]}" << 2.0F;
        QTest::newRow("scaled stairs") << "scale: [1, 2, 2], blockout: {shape: stairs, size: [2, 2, 4]}" << 4.0F;
        QTest::newRow("no box") << "blockout: {}" << 0.0F;
        QTest::newRow("no ghost") << "blockout: {shape: ramp, size: [2, 2, 4], blocks_characters: false}" << 0.0F;
    }

    static void aCharacterWalksUp()
    {
        QFETCH(QString, entity);
        QFETCH(float, height);
        const CollisionWorld world(TestProject("it: {" + entity + '}').playable().stage.solids());
        CharacterBody body{{}, {0, 0.01F, 6}};
        float highest = 0;
        for (int tick = 0; tick < 300; ++tick) {
            body.velocity.z = -3;
            body.move(world, tickSeconds);
            highest = std::max(highest, body.position.y);
        }
        SKERRY_COMPARE_NEAR(highest, height, 0.1);
    }

    static void aLevelOfBlockoutsAloneHasPathsUpItsStairs()
    {
        const TestProject project;
        project.write("levels/main.level.yaml", R"(entities:
  floor: {position: [0, -1, 0], blockout: {size: [30, 1, 30]}}
  stairs: {position: [0, 0, -4], blockout: {shape: stairs, size: [2, 2, 4]}}
  deck: {position: [0, 0, -9], blockout: {size: [6, 2, 6]}}
)");
        const ProgramRun run =
            runProgram("skerry", {"probe", "path", project.folder(), "--from", "5,0,5", "--to", "0,2,-9", "--json"});
        QCOMPARE(run.json()["complete"].toBool(), true);
    }

    static void gridShapesOfAnySizeShareADrawAndTexturesCountMetres()
    {
        const TestProject project(
            "a: {blockout: {}}\nb: {blockout: {size: [9, 1, 3]}}\n"
            "c: {scale: [2, 1, 1], blockout: {size: [3, 1, 4], material: assets/a.material.yaml}}");
        project.write("assets/a.material.yaml", "texture: assets/t.png");
        project.write("assets/t.png", imageFile(Qt::red));
        const PlayableLevel level = project.playable();
        QCOMPARE(drawsOf(level, "a").at(0).mesh, drawsOf(level, "b").at(0).mesh);
        QCOMPARE(drawsOf(level, "a").at(0).material, drawsOf(level, "b").at(0).material);

        const Frame::Draw textured = drawsOf(level, "c").at(0);
        const std::vector<Vertex>& vertices = textured.mesh->vertices;
        for (size_t i = 0; i < vertices.size(); i += 3) {
            const glm::vec3 edge =
                glm::mat3(textured.instance.transform) * (vertices[i + 1].position - vertices[i].position);
            SKERRY_COMPARE_NEAR(glm::distance(vertices[i + 1].uv, vertices[i].uv), glm::length(edge), 1e-4);
        }
    }

    static void aFootstepNamesItsSurfaceAndHasItsSound()
    {
        const TestProject project(
            "deck: {blockout: {size: [40, 0.2, 6], material: assets/a.material.yaml}}\n"
            "start: {position: [0, 0.2, 2], player_start: {surface_sounds: [{surface: wood, sound: kit/land.ogg}]}}");
        project.write("assets/a.material.yaml", "surface: wood");
        World world(project.playable(), testRegistry().runtime, 1);
        std::vector<Event> steps;
        for (int tick = 0; tick < 180; ++tick) {
            world.tick({{.move = {0, Actions::fullMove}}});
            std::ranges::copy_if(world.events(), std::back_inserter(steps),
                                 [](const Event& event) { return event.name == events::footstep; });
        }
        QVERIFY(steps.size() > 3);
        QCOMPARE(steps.front().footing, Footing::Wood);
        QCOMPARE(steps.front().sound.text(), "kit/land.ogg");
        QCOMPARE(steps.back().footing, Footing::Plain);
        QCOMPARE(steps.back().sound.text(), "kit/step.ogg");
    }
};

SKERRY_TEST_MAIN(BlockoutTest)

#include "BlockoutTest.moc"
