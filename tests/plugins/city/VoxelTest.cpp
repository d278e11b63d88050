#include "plugins/city/editor/VoxScene.h"
#include "plugins/city/runtime/Support.h"
#include "plugins/city/runtime/VoxelObject.h"
#include "runtime/core/Files.h"
#include "tests/support/CityRig.h"

#include <glm/gtc/matrix_transform.hpp>
#include <rapidcheck.h>

#include <set>

using namespace skerry;
using namespace skerry::city;

namespace {

constexpr Box arena{{-32, -32, -32}, {32, 32, 32}};
constexpr uint8_t soft = 1;
constexpr uint8_t hard = 2;
constexpr uint8_t eternal = 3;

const Substances& threeSubstances()
{
    static const auto made = Substances::make(
        {{"soft", {.durability = 10}}, {"hard", {.durability = 47.5F}}, {"eternal", {.indestructible = true}}},
        nullptr);
    return *made;
}

glm::ivec3 randomCell(Random& random, int reach)
{
    return glm::ivec3{random.below(2 * reach), random.below(2 * reach), random.below(2 * reach)} - reach;
}

/// Boxes and specks of solids, of worn solids and of the air of two zones, across the borders of eight chunks.
VoxelGrid randomGrid(uint64_t seed, int reach)
{
    Random random(seed);
    const std::array voxels{solidOf(soft),    solidOf(soft),   solidOf(hard),  solidOf(hard, 70),
                            solidOf(eternal), Voxel::Outdoors, airOf(Zone{1}), airOf(Zone{2})};
    const VoxelGrid blank(arena);
    GridDraft draft(blank);
    for (int boxes = 5 + random.below(40); boxes > 0; --boxes) {
        const std::array corners{randomCell(random, reach), randomCell(random, reach)};
        draft.fill({glm::min(corners[0], corners[1]), glm::max(corners[0], corners[1]) + 1},
                   voxels[random.below(voxels.size())]);
    }
    for (int specks = random.below(3) * random.below(2000); specks > 0; --specks) {
        const glm::ivec3 cell = randomCell(random, reach);
        draft.set(cell, voxels[random.below(voxels.size())]);
    }
    return draft.finish();
}

VoxelGrid gridOf(const std::vector<std::pair<Box, uint8_t>>& boxes)
{
    const VoxelGrid blank(arena);
    GridDraft draft(blank);
    for (const auto& [box, material] : boxes)
        draft.fill(box, solidOf(material));
    return draft.finish();
}

VoxelGrid after(VoxelGrid grid, const Wreckage& wreckage)
{
    for (const auto& [place, chunk] : wreckage.changes)
        grid.setChunk(place, chunk);
    return grid;
}

int64_t strengthOf(const VoxelGrid& grid, const Box& box)
{
    int64_t points = 0;
    box.forEach([&](glm::ivec3 cell) {
        if (const Voxel voxel = grid.at(cell); isSolid(voxel))
            points += threeSubstances().of(voxel).durability() - wearOf(voxel);
    });
    return points;
}

QByteArray voxInts(const std::vector<int>& numbers)
{
    return {reinterpret_cast<const char*>(numbers.data()), std::ssize(numbers) * 4};
}

QByteArray voxPart(const char* kind, const QByteArray& content)
{
    return kind + voxInts({static_cast<int>(content.size()), 0}) + content;
}

QByteArray voxWords(const QByteArrayList& words)
{
    QByteArray bytes = voxInts({static_cast<int>(words.size() / 2)});
    for (const QByteArray& word : words)
        bytes += voxInts({static_cast<int>(word.size())}) + word;
    return bytes;
}

QByteArray voxFile(const QByteArray& body)
{
    return "VOX " + voxInts({150}) + "MAIN" + voxInts({0, static_cast<int>(body.size())}) + body;
}

/// A rod of four voxels along X, with colours 1 to 4.
QByteArray voxRod()
{
    return voxPart("SIZE", voxInts({4, 1, 1})) +
           voxPart("XYZI", voxInts({4, 0x01000000, 0x02000001, 0x03000002, 0x04000003}));
}

QByteArray voxTransform(int id, int child, const QByteArrayList& frame, int layer = 0, const QByteArrayList& own = {})
{
    return voxPart("nTRN", voxInts({id}) + voxWords(own) + voxInts({child, -1, layer, 1}) + voxWords(frame));
}

Result<VoxelModel> importVox(const QString& path)
{
    const Progress progress;
    SKERRY_TRY(imported, testRegistry().importers[VoxelModel::kind].import({path, {}, progress}));
    return VoxelModel(fromBytes<VoxelModel::Data>(imported.data).value());
}

Result<VoxelModel> importVox(const TestProject& project, const QByteArray& bytes)
{
    project.write("assets/scene.vox", bytes);
    return importVox(project.path("assets/scene.vox"));
}

} // namespace

class VoxelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theMesherMatchesANaiveSurface()
    {
        using Face = std::tuple<int, int, int, int, Voxel, Zone>;
        for (uint64_t seed = 0; seed < 40; ++seed) {
            const VoxelGrid grid = randomGrid(seed, seed % 2 == 0 ? 32 : 12);
            std::vector<Face> expected;
            arena.forEach([&](glm::ivec3 cell) {
                const Voxel voxel = grid.at(cell);
                for (int face = 0; face < 6 && voxel != Voxel::Outdoors; ++face) {
                    if (const Voxel beyond = grid.at(cell + faceNormals[face]); !isSolid(beyond) && beyond != voxel)
                        expected.emplace_back(cell.x, cell.y, cell.z, face, voxel, zoneOf(beyond));
                }
            });
            std::vector<Quad> quads;
            grid.chunks().forEach([&](glm::ivec3 place) { meshChunk(grid, place, quads); });
            std::vector<Face> meshed;
            for (const Quad& quad : quads) {
                quad.cells().forEach([&](glm::ivec3 cell) {
                    meshed.emplace_back(cell.x, cell.y, cell.z, quad.face, quad.voxel, quad.seenFrom);
                });
                const auto corners = cornersOf(quad.bounds(), quad.face);
                QVERIFY(glm::cross(corners[1] - corners[0], corners[3] - corners[0]) ==
                        glm::vec3(faceNormals[quad.face] * quad.area()));
            }
            std::ranges::sort(expected);
            std::ranges::sort(meshed);
            QVERIFY2(meshed == expected, qPrintable(QString::number(seed)));
        }
    }

    static void facesAreMerged()
    {
        std::vector<Quad> quads;
        meshChunk(gridOf({{{{1, 0, 2}, {32, 9, 20}}, soft}}), {0, 0, 0}, quads);
        QCOMPARE(quads.size(), 6);
    }

    static void raysSpansAndTrianglesAgree()
    {
        for (uint64_t seed = 0; seed < 6; ++seed) {
            const auto grid = std::make_shared<const VoxelGrid>(randomGrid(seed, 14));
            const GridSolid turned(grid, composeTransform({3, 1, -2}, {10, 35, 0}, glm::vec3(0.25F)), grid->filled());
            Random random(seed);
            for (int i = 0; i < 100; ++i) {
                const glm::vec3 from = random.inDisc(7) + up * random.between(-6, 6);
                const Ray ray{from, directionOf(glm::vec3(3, 1, -2) + random.inDisc(3) - from)};
                SKERRY_COMPARE_NEAR(turned.raycast(ray, 30).value_or(-1),
                                    turned.GeometrySource::raycast(ray, 30).value_or(-1), 0.005F);
            }
            std::vector<SolidSpan> spans;
            QVERIFY(!turned.collectSpans({{-8, -8}, 0.25F, 64}, spans));
            QVERIFY(GridSolid(grid, composeTransform({0, 1, 0}, {0, 90, 0}, glm::vec3(0.25F)), grid->filled())
                        .collectSpans({{-8, -8}, 0.25F, 64}, spans));
            int64_t voxels = 0;
            for (const SolidSpan& span : spans) {
                voxels += std::lround((span.top - span.bottom) * 4);
                const glm::ivec3 cell(31 - span.z, std::lround((span.top - 1) * 4), span.x - 32);
                QVERIFY(!isSolid(grid->at(cell)) && isSolid(grid->at(cell - glm::ivec3(0, 1, 0))));
            }
            QCOMPARE(voxels, grid->solidCount());
        }
    }

    static void damageDealtIsDamageAbsorbed()
    {
        int spent = 0;
        int leftOver = 0;
        QVERIFY(rc::check([&](uint64_t seed, bool isBlast) {
            const VoxelGrid grid = randomGrid(seed, 7);
            Random random(seed);
            glm::ivec3 cell = randomCell(random, 7);
            for (int tries = 0; tries < 50 && materialOf(grid.at(cell)) % eternal == 0; ++tries)
                cell = randomCell(random, 7);
            const float damage = std::pow(10.0F, random.between(0, isBlast ? 3 : 6));
            const Toughness toughness{threeSubstances()};
            const Wreckage wreckage = isBlast ? blastVoxels(grid, toughness, cell, random.between(1, 6), damage)
                                              : hitVoxel(grid, toughness, cell, damage);
            const VoxelGrid damaged = after(grid, wreckage);
            const Box all = Box::of({0, 0, 0}).grown(9);
            RC_ASSERT(strengthOf(grid, all) - strengthOf(damaged, all) == wreckage.absorbed);
            RC_ASSERT(wreckage.absorbed <= wreckage.dealt);
            RC_ASSERT(isBlast || materialOf(grid.at(cell)) % eternal == 0 ||
                      wreckage.dealt == std::llrint(damage * pointsPerDamage));
            ++(wreckage.absorbed == wreckage.dealt ? spent : leftOver);
            for (const Shard& gone : wreckage.destroyed) {
                RC_ASSERT(materialOf(gone.voxel) != eternal && !isSolid(damaged.at(gone.cell)));
                for (const glm::ivec3& normal : faceNormals)
                    RC_ASSERT(wreckage.absorbed == wreckage.dealt ||
                              materialOf(damaged.at(gone.cell + normal)) % eternal == 0);
            }
        }));
        QVERIFY(spent > 10 && leftOver > 10);
    }

    static void spareDamageIsSharedEquallyAndShowsInTheVertices()
    {
        const VoxelGrid wall = gridOf({{{{-5, -5, 0}, {6, 6, 1}}, soft}});
        const VoxelGrid damaged = after(wall, hitVoxel(wall, {threeSubstances()}, {0, 0, 0}, 30));
        QVERIFY(!isSolid(damaged.at({0, 0, 0})));
        for (const int face : {0, 1, 2, 3})
            QCOMPARE(damaged.at(faceNormals[face]), solidOf(soft, 500));
        QCOMPARE(damaged.at({1, 1, 0}), solidOf(soft));

        QuadMesh mesh(threeSubstances(), 0.25F, 1);
        mesh.add({{}, {1, 1, 1}, 0, damaged.at({1, 0, 0})});
        QCOMPARE(mesh.finish()->details[0].damage, 128);
    }

    static void aShieldStopsDamageAndHoldsThingsUp()
    {
        const VoxelGrid mast = gridOf({{{{0, -20, 0}, {1, 20, 1}}, soft}});
        Toughness toughness{threeSubstances(), -20, {glm::translate(glm::mat4(1), {0, -10, 0})}};
        QCOMPARE(hitVoxel(mast, toughness, {0, 10, 0}, 1000).dealt, 0);
        const Wreckage wreckage = hitVoxel(mast, toughness, {0, -10, 0}, 10);
        QVERIFY(findLoosePieces(after(mast, wreckage), toughness, wreckage.destroyed).empty());
        toughness.shields.clear();
        QCOMPARE(findLoosePieces(after(mast, wreckage), toughness, wreckage.destroyed).at(0).size(), 29);
    }

    static void aBeamFallsWhenItsLastLegGoes()
    {
        VoxelGrid gate = gridOf(
            {{{{-9, -5, 0}, {-8, 5, 1}}, soft}, {{{9, -5, 0}, {10, 5, 1}}, soft}, {{{-9, 5, 0}, {10, 6, 1}}, hard}});
        const Toughness toughness{threeSubstances(), -5};
        const auto shoot = [&](glm::ivec3 cell) {
            const Wreckage wreckage = hitVoxel(gate, toughness, cell, 10);
            gate = after(gate, wreckage);
            return findLoosePieces(gate, toughness, wreckage.destroyed);
        };
        QVERIFY(shoot({-9, -2, 0}).empty());
        const std::vector<Shards> fallen = shoot({9, 2, 0});
        QCOMPARE(fallen.size(), 1);
        QCOMPARE(fallen[0].size(), 6 + 19 + 2);
    }

    static void aVoxSceneFollowsItsGraph()
    {
        // One rod as it is; one stood up, inside a raised group; one hidden, and one on a hidden layer.
        const QByteArray graph = voxTransform(0, 1, {}) + voxPart("nGRP", voxInts({1, 0, 4, 2, 3, 6, 7})) +
                                 voxTransform(2, 9, {}) + voxTransform(3, 4, {"_t", "0 5 10"}) +
                                 voxPart("nGRP", voxInts({4, 0, 1, 5})) + voxTransform(5, 9, {"_r", "22"}) +
                                 voxTransform(6, 9, {"_t", "0 0 40"}, 0, {"_hidden", "1"}) +
                                 voxTransform(7, 9, {"_t", "0 0 50"}, 1) + voxPart("nSHP", voxInts({9, 0, 1, 0, 0})) +
                                 voxPart("LAYR", voxInts({1}) + voxWords({"_hidden", "1"}) + voxInts({-1})) +
                                 voxPart("MATL", voxInts({2}) + voxWords({"_type", "_emit", "_emit", "0.5"}));
        const TestProject project;
        const VoxelModel model = must(importVox(project, voxFile(voxRod() + graph)));
        QCOMPARE(model.grid().solidCount(), 8);
        QVERIFY((model.grid().filled() == Box{{-2, 0, -3}, {2, 12, 3}}));
        for (int i = 0; i < 4; ++i) {
            QCOMPARE(materialOf(model.grid().at({i - 2, 0, 2})), i + 1);
            QCOMPARE(materialOf(model.grid().at({-1, 8 + i, -3})), i + 1);
        }
        QVERIFY(glm::distance(model.colors()[0], glm::vec4(1, 1, 1, 0)) < 0.001F && model.colors()[1].b < 0.7F &&
                model.colors()[1].a == 1);

        const ProgramRun run =
            runProgram("skerry", {"import", project.folder(), project.path("assets/scene.vox"), "--place", "--json"});
        QCOMPARE(run.json()["assets"][0]["models"].toInt(), 1);
        QCOMPARE(run.json()["assets"][0]["voxels"].toInt(), 4);
        World world(project.playable(), testRegistry().runtime, 1);
        const Ray ray{{-0.06F, 1.2F, 3}, {0, 0, -1}};
        world.strike({ray.at(world.collision().raycast(ray, 9).value()), ray.direction, 10});
        QVERIFY(!world.collision().raycast(ray, 9));
    }

    static void aBrokenVoxFileIsRefused()
    {
        const TestProject project;
        const QByteArray whole = voxFile(voxRod());
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!importVox(project, whole.first(size)));
        SKERRY_VERIFY_CONTAINS(failureOf(importVox(project, whole.chopped(3))), "cut short");
        SKERRY_VERIFY_CONTAINS(failureOf(importVox(project, voxFile(voxRod() + voxTransform(0, 0, {})))),
                               "contains itself");
        SKERRY_VERIFY_CONTAINS(failureOf(importVox(project, voxFile(voxRod() + voxTransform(0, 1, {})))),
                               "does not have");
        SKERRY_VERIFY_CONTAINS(failureOf(importVox(project, voxFile(voxRod() + voxTransform(0, 1, {"_r", "0"})))),
                               "rotation");
        const QByteArray far = voxTransform(0, 1, {"_t", "2000000000 0 0"}) + voxPart("nSHP", voxInts({1, 0, 1, 0, 0}));
        SKERRY_VERIFY_CONTAINS(failureOf(importVox(project, voxFile(voxRod() + far))), "too large");
    }

    static void theCommandReportsAndExports()
    {
        const TestProject project = cityProject("seed: 7, size: [72, 64], floors: [2, 3]");
        const auto town = townOn(project.playable().stage);
        const QJsonObject report =
            runProgram("skerry", {"city", project.folder(), "--json", "--export", project.outside("town.vox")}).json();
        QCOMPARE(report["buildings"].toInt(), town->origin().generated->plan().buildingCount());
        QCOMPARE(report["voxels"].toInteger(), town->grid().solidCount());
        QVERIFY(report["rooms"].toArray().size() > 20 && report["street"].toArray().size() == 3);

        const VoxelModel model = must(importVox(project.outside("town.vox")));
        QCOMPARE(model.grid().solidCount(), town->grid().solidCount());
        const glm::ivec3 offset = model.grid().filled().min - town->filled().min;
        Box{{-60, 0, -60}, {60, 20, 60}}.forEach([&](glm::ivec3 cell) {
            QCOMPARE(isSolid(model.grid().at(cell + offset)), isSolid(town->grid().at(cell)));
        });

        QCOMPARE(runProgram("skerry", {"city", project.folder(), "--export", project.outside("town.glb")}).status, 0);
        const QJsonObject imported =
            runProgram("skerry", {"import", project.folder(), project.outside("town.glb"), "--json"}).json();
        SKERRY_COMPARE_NEAR(imported["assets"][0]["size"][0].toDouble(), 72.0, 0.01);
        QVERIFY(imported["assets"][0]["missing"].toArray().isEmpty());

        QCOMPARE(runProgram("skerry", {"city", project.folder(), "--export", "town.obj"}).status, 2);
        SKERRY_VERIFY_CONTAINS(runProgram("skerry", {"city", TestProject().folder()}).errors, "no city");
        const ProgramRun refused = runProgram("skerry", {"city", cityProject("lot_area: [400, 500]").folder()});
        QCOMPARE(refused.status, 1);
        SKERRY_VERIFY_CONTAINS(refused.errors, "main.level.yaml:3: A lot just over 500");
    }
};

SKERRY_TEST_MAIN(VoxelTest)
#include "VoxelTest.moc"
