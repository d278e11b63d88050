#include "plugins/terrain/editor/Brushes.h"
#include "plugins/terrain/editor/TerrainActions.h"
#include "runtime/core/Files.h"
#include "tests/support/TerrainRig.h"

#include <QImage>
#include <QJsonArray>
#include <QtEndian>

using namespace skerry;

namespace {

/// Every bit of every sample is in use.
Raster<uint16_t> speckled(glm::ivec2 size)
{
    Excerpt<uint16_t> all(Area::ofSize(size));
    Random random(3);
    std::ranges::generate(all.values, [&] { return random.below(65536); });
    Raster<uint16_t> heights(size);
    heights.write(all);
    return heights;
}

ProgramRun importAndPlace(const TestProject& project, const QString& file)
{
    return runProgram("skerry", {"import", project.folder(), file, "--place", "--json"});
}

} // namespace

class HeightmapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void exportThenImportIsLossless_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"out.png", "out.r16", "out.raw"})
            QTest::newRow(name) << name;
    }

    static void exportThenImportIsLossless()
    {
        QFETCH(const QString, name);
        const TestProject project = terrainProject("heightmap: assets/in.png, size: [40, 20], height: 2");
        must(writeHeightmapFile(project.path("assets/in.png"), speckled({131, 70}), {}));
        TerrainRig rig(project);
        rig.edit([](Ground& ground) { raiseGround(ground, {{}, 5}, 1); });
        const Raster<uint16_t> heights = rig.scenery()->ground().heights;

        const TestProject other;
        QCOMPARE(importAndPlace(other, must(exportHeightmap(*rig.scenery(), project.outside(name)))).status, 0);
        const TerrainRig imported(other);
        QCOMPARE(imported.scenery()->ground().heights.size(), glm::ivec2(131, 70));
        QCOMPARE(imported.scenery()->ground().heights.read(heights.area()).values, heights.read(heights.area()).values);
        SKERRY_COMPARE_NEAR(imported.heightAt(0, 0), 0, 0.01F);
    }

    static void readsEveryKindOfPng()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.png");
        for (const auto format : {QImage::Format_Grayscale8, QImage::Format_RGB32, QImage::Format_RGBX64}) {
            const bool isDeep = format == QImage::Format_RGBX64;
            QImage image(3, 2, format);
            image.fill(Qt::black);
            if (format == QImage::Format_Grayscale8)
                image.scanLine(1)[2] = 200;
            else
                image.setPixelColor(2, 1, isDeep ? QColor::fromRgba64(12345, 12345, 12345) : QColor(200, 200, 200));
            QVERIFY(image.save(path));
            const auto data = must(readHeightmapFile(path));
            QCOMPARE(data.units.valueOf(data.samples.at(5)), isDeep ? 12345 : 200);
        }
        const Raster<uint16_t> shallow({2, 2}, 200 * 257 - 100);
        QCOMPARE(must(readHeightmapFile(must(writeHeightmapFile(path, shallow, {}, PngDepth::Eight)))).samples.at(3),
                 200 * 257);
    }

    static void readsSrtmWithItsVoidsFilled()
    {
        constexpr int16_t none = -32768;
        std::vector<int16_t> metres(49, none);
        for (int i = 0; i < 7; ++i) {
            metres[i] = -20;
            metres[42 + i] = 900;
        }
        qToBigEndian<int16_t>(metres.data(), 49, metres.data());
        const TestProject project;
        must(writeFile(project.outside("N01E001.hgt"), {reinterpret_cast<const char*>(metres.data()), 98}));
        const QJsonObject asset =
            importAndPlace(project, project.outside("N01E001.hgt")).json()["assets"][0].toObject();
        QCOMPARE((QJsonArray{asset["samples"], asset["min"], asset["max"]}), (QJsonArray{QJsonArray{7, 7}, -20, 900}));

        const auto data = must(readHeightmapFile(project.outside("N01E001.hgt")));
        QCOMPARE(data.units.valueOf(data.samples[24]), 440);
        QCOMPARE(
            must(readHeightmapFile(must(exportHeightmap(*TerrainRig(project).scenery(), project.outside("out.hgt")))))
                .samples,
            data.samples);
    }

    static void refusesWhatItCannotRead()
    {
        const TestProject project;
        const auto files = project.files();
        const auto refusal = [&](const QString& name, const QByteArray& bytes) {
            if (!bytes.isNull())
                must(writeFile(project.outside(name), bytes));
            const ProgramRun run = importAndPlace(project, project.outside(name));
            return run.status == 1 ? run.errors : QString();
        };
        SKERRY_VERIFY_CONTAINS(refusal("dunes.r16", QByteArray(2 * 30 * 20, 1)), "dunes_25x24.r16");
        SKERRY_VERIFY_CONTAINS(refusal("dunes_30x21.r16", QByteArray(2 * 30 * 20, 1)), "not 30 × 21");
        SKERRY_VERIFY_CONTAINS(refusal("odd.r16", "abc"), "fit no heightmap");
        SKERRY_VERIFY_CONTAINS(refusal("void.hgt", QByteArray::fromHex("8000800080008000")), "voids");
        must(writeHeightmapFile(project.outside("wide.png"), Raster<uint16_t>({8194, 2}), {}));
        SKERRY_VERIFY_CONTAINS(refusal("wide.png", {}), "8193");
        must(writeHeightmapFile(project.outside("cut.png"), speckled({64, 64}), {}));
        SKERRY_VERIFY_CONTAINS(refusal("cut.png", must(readFile(project.outside("cut.png"))).left(4000)), "PNG");
        QCOMPARE(project.files(), files);

        const ProgramRun huge = runProgram("skerry", {"bake", terrainProject("samples: [8194, 10]").folder()});
        QCOMPARE(huge.status, 1);
        SKERRY_VERIFY_CONTAINS(huge.errors, "8193");
    }
};

SKERRY_TEST_MAIN(HeightmapTest)
#include "HeightmapTest.moc"
