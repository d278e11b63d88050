#include "editor/pipeline/ModelProcess.h"
#include "runtime/core/Files.h"
#include "tests/support/AssetFixtures.h"

using namespace skerry;

namespace {

/// The triangle of triangleGltf(), leaning back by half a metre, in centimetres with Z up.
QByteArray fixture(const QString& suffix)
{
    return must(readFile(sourcePath("tests/editor/importer/fixtures/centimetres-z-up." + suffix)));
}

std::shared_ptr<const Model> modelFrom(const QString& name, const QByteArray& bytes)
{
    const TestProject project;
    project.write("assets/paint job.png", imageFile(Qt::blue));
    project.write("assets/" + name, bytes);
    return TestAssets(project).load("assets/" + name);
}

QByteArray texturedGltf(const QByteArray& sampler, const QByteArray& transform)
{
    return triangleGltf(
        R"({"extensionsUsed": ["KHR_texture_transform"], "images": [{"uri": "paint%20job.png"}],)"
        R"("textures": [{"source": 0, "sampler": 0}], "samplers": [)" +
        sampler +
        R"(],)"
        R"("materials": [{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0,)"
        R"("extensions": {"KHR_texture_transform":)" +
        transform + "}}}}]}");
}

/// Where the first vertex is at the end of the first clip.
glm::vec3 endOfClip(const Model& model)
{
    const Clip& clip = model.rig().clips.at(0);
    const Mesh& mesh = *model.parts().front().skinned;
    const auto bones = model.rig().skinningMatrices(model.rig().sample(clip, clip.duration));
    return transformPoint(bones.at(static_cast<size_t>(mesh.skin.front().bones.x)), mesh.vertices.front().position);
}

} // namespace

class ModelFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void arrivesInMetresWithYUp_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<float>("depth");
        QTest::newRow("a.gltf") << triangleGltf() << 0.0F;
        QTest::newRow("a.glb") << triangleGlb() << 0.0F;
        QTest::newRow("a.dae") << fixture("dae") << 0.5F;
        QTest::newRow("a.fbx") << fixture("fbx") << 0.5F;
        QTest::newRow("木 ❤.OBJ") << QByteArray("v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n") << 0.0F;
        QTest::newRow("bom.obj") << QByteArray("\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 2 0\r\nf 1 2 3\r\n") << 0.0F;
        QTest::newRow("short.obj") << QByteArray("v .0 0 0\n  v\t1 .0 0\nv 0 2 -.5\nf -3 -2 -1") << 0.5F;
    }

    static void arrivesInMetresWithYUp()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(float, depth);
        const auto model = modelFrom(QString::fromUtf8(QTest::currentDataTag()), bytes);
        QCOMPARE(model->triangleCount(), 1);
        SKERRY_COMPARE_NEAR(glm::distance(model->bounds().min, glm::vec3(0, 0, -depth)), 0, 1e-4);
        SKERRY_COMPARE_NEAR(glm::distance(model->bounds().max, glm::vec3(1, 2, 0)), 0, 1e-4);
    }

    static void colladaBringsItsTextureAndClip()
    {
        const auto model = modelFrom("a.dae", fixture("dae"));
        QCOMPARE(model->parts().front().slot, "paint");
        QCOMPARE(textureColorOf(*model->parts().front().finish.material), Qt::blue);
        QCOMPARE(model->parts().front().resting->vertices.front().uv, glm::vec2(0, 1));
        SKERRY_COMPARE_NEAR(model->rig().clips.at(0).duration, 2, 1e-4);
        SKERRY_COMPARE_NEAR(endOfClip(*model).y, 3, 1e-3);
    }

    static void keepsWrapModesAndCutOut()
    {
        const auto model = modelFrom("a.gltf", texturedGltf(R"({"wrapS": 33071, "wrapT": 33648})", "{}"));
        const Material& material = *model->parts().front().finish.material;
        QVERIFY((material.texture->wrap == std::array{Wrap::Clamp, Wrap::Mirror}));
        QVERIFY(material.cutOut);
    }

    static void appliesTheTextureTransform()
    {
        const auto model =
            modelFrom("a.gltf", texturedGltf("{}", R"({"offset": [0.1, 0.2], "rotation": 0.5, "scale": [2, 3]})"));
        const glm::vec2 offset(0.1F, 0.2F);
        const std::array expected{offset, offset + 2.0F * glm::vec2(std::cos(0.5F), -std::sin(0.5F)),
                                  offset + 3.0F * glm::vec2(std::sin(0.5F), std::cos(0.5F))};
        for (size_t i = 0; i < expected.size(); ++i)
            SKERRY_COMPARE_NEAR(glm::distance(model->parts().front().resting->vertices[i].uv, expected[i]), 0, 1e-5);
    }

    static void keepsVertexColorsAndFollowsASkin()
    {
        const auto model = modelFrom(
            "a.gltf",
            triangleGltf(
                '{' + QByteArray(risingClip) +
                R"(,)"
                R"("scenes": [{"nodes": [0, 1]}], "nodes": [{"name": "bone"}, {"mesh": 0, "skin": 0}], "skins": [{"joints": [0], "inverseBindMatrices": 7}],)"
                R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 4, "JOINTS_0": 5, "WEIGHTS_0": 6}}]}]})"));
        QCOMPARE(model->parts().front().resting->vertices[1].color, glm::u8vec4(0, 255, 0, 255));
        SKERRY_COMPARE_NEAR(endOfClip(*model).y, 3, 1e-4);
    }

    static void aMirroredNodeStillFacesOut()
    {
        const auto model = modelFrom("a.gltf", triangleGltf(R"({"nodes": [{"mesh": 0, "scale": [-1, 1, 1]}]})"));
        std::vector<Triangle> triangles;
        model->triangles().collect(model->bounds().grown(1), triangles);
        QVERIFY(glm::cross(triangles.at(0)[1] - triangles[0][0], triangles[0][2] - triangles[0][0]).z > 0);
    }

    static void aBadFileNamesItsPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("index.obj") << QByteArray("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")
                                   << ":4: A face uses vertex '9'";
        QTest::newRow("nan.obj") << QByteArray("v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n") << ":2: A vertex needs";
        QTest::newRow("word.obj") << QByteArray("v 0 0 0\nv 1 one 0\nv 0 1 0\nv 1 1 1\nf 1 2 3\n")
                                  << ":2: A vertex needs";
        QTest::newRow("points.obj") << QByteArray("v 0 0 0\nv 1 0 0\nv 0 1 0\np 1\n")
                                    << ": The file holds no triangles";
        QTest::newRow("empty.obj") << QByteArray() << ": The model cannot be read";
        QTest::newRow("comma.gltf") << QByteArray("{\n\"asset\": {},\n\"nodes\": [1 2]\n}")
                                    << ":3: This is not valid JSON";
        const QByteArray lost = triangleGltf(R"({"buffers": [{"byteLength": 200, "uri": "lost.bin"}]})");
        QTest::newRow("buffer.gltf") << lost
                                     << QString(":%1: The model").arg(lost.left(lost.indexOf("lost")).count('\n') + 1);
        QTest::newRow("cut.glb") << triangleGlb().chopped(120) << ": The file is cut short";
        QTest::newRow("text.glb") << QByteArray("This is not a model at all.") << ": This is not a GLB file";
        QTest::newRow("cut.dae") << fixture("dae").left(200) << ":4: This is not valid XML";
        QTest::newRow("cut.fbx") << fixture("fbx").left(360) << ": The model cannot be read";
    }

    static void aBadFileNamesItsPlace()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const TestProject project;
        const QString path = QString("assets/") + QTest::currentDataTag();
        project.write(path, bytes);
        SKERRY_VERIFY_CONTAINS(failureOf(TestAssets(project).tryLoad(Model::kind, path)), path + expected);
    }

    static void aModelInTheProjectReadsNothingOutsideIt()
    {
        const TestProject project;
        writeTwoSlotModel(project);
        project.write("../private.png", imageFile(Qt::red));
        project.write("assets/mat.mtl", "newmtl left\nnewmtl right\nmap_Kd ../../private.png\n");
        QCOMPARE(TestAssets(project).load("assets/mat.obj")->missing, std::vector<QString>{"private.png"});
    }

    static void anImporterThatCrashesOrHangsCostsOneError()
    {
        const TestProject project;
        const auto standIn = [&](const QByteArray& script) {
            project.write("importer", "#!/bin/sh\n" + script);
            QFile::setPermissions(project.path("importer"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return project.path("importer");
        };
        Progress progress;
        SKERRY_VERIFY_CONTAINS(failureOf(runModelImport({"a.fbx", {}}, progress, standIn("printf half; kill -9 $$"))),
                               "a.fbx: The file is damaged in a way that made the importer crash");
        progress.cancel();
        QVERIFY(isCancellation(runModelImport({"a.fbx", {}}, progress, standIn("exec sleep 1000")).error()));
    }
};

SKERRY_TEST_MAIN(ModelFormatsTest)

#include "ModelFormatsTest.moc"
