#include "plugins/city/runtime/CityVoxels.h"
#include "plugins/city/runtime/Support.h"
#include "runtime/physics/CharacterBody.h"
#include "tests/support/Testing.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <deque>
#include <set>

using namespace skerry;
using namespace skerry::city;

namespace {

CityVoxels generate(const City& city, const CityVoxels* previous = nullptr)
{
    Progress progress;
    return must(CityVoxels::generate(city, previous, progress));
}

/// Floods the places where the box around a default character fits and stands, by steps that it can take up and down.
class Walker {
public:
    Walker(const VoxelGrid& grid, float voxelSize)
        : m_box(grid.filled()), m_voxelSize(voxelSize),
          m_width(static_cast<int>(std::ceil(2 * Capsule().radius / voxelSize))), m_row(m_box.size().x),
          m_stands(static_cast<size_t>(m_row * m_box.size().z)), m_reached(m_stands.size())
    {
        const int base = grid.room().min.y;
        fromAbove(m_box).forEach([&](glm::ivec2 at) {
            grid.forEachChunkAt(at >> chunkShift, [&](glm::ivec3 place, const ChunkHandle& chunk) {
                m_stands[indexOf(at)] |= Heights(chunk->column(at.x, at.y).solid) << (place.y * chunkSide - base);
            });
        });
        m_box.min.y = base;
        for (const int stride : {1, m_row}) {
            for (size_t i = 0; i + static_cast<size_t>(stride * m_width) < m_stands.size(); ++i) {
                for (int offset = 1; offset < m_width; ++offset)
                    m_stands[i] |= m_stands[i + static_cast<size_t>(stride * offset)];
            }
        }
        Heights latestSolid;
        Heights latestStands;
        for (Heights& solid : m_stands) {
            if (std::exchange(latestSolid, solid) != solid) {
                Heights blocked;
                for (int y = 0; static_cast<float>(y) * voxelSize < Capsule().height; ++y)
                    blocked |= solid >> y;
                latestStands = (solid << 1) & ~blocked;
            }
            solid = latestStands;
        }
    }

    void floodFrom(glm::vec3 point)
    {
        const glm::ivec3 start = cornerAt(point);
        m_reached[indexOf(fromAbove(start))].set(start.y - m_box.min.y);
        const Rect area{fromAbove(m_box.min), fromAbove(m_box.max) - m_width};
        for (std::deque<glm::ivec2> open{fromAbove(start)}; !open.empty(); open.pop_front()) {
            Heights within = m_reached[indexOf(open.front())];
            for (int step = 1; static_cast<float>(step) * m_voxelSize <= stepHeight; ++step)
                within |= within << 1 | within >> 1;
            for (const int face : {0, 1, 4, 5}) {
                const glm::ivec2 next = open.front() + fromAbove(faceNormals[face]);
                if (!area.contains(next))
                    continue;
                if (const Heights fresh = within & m_stands[indexOf(next)] & ~m_reached[indexOf(next)]; fresh.any()) {
                    m_reached[indexOf(next)] |= fresh;
                    open.push_back(next);
                }
            }
        }
    }

    bool hasReached(glm::vec3 point) const
    {
        const glm::ivec3 corner = cornerAt(point);
        return (m_reached[indexOf(fromAbove(corner))] & m_stands[indexOf(fromAbove(corner))])[corner.y - m_box.min.y];
    }

private:
    using Heights = std::bitset<384>;

    size_t indexOf(glm::ivec2 at) const { return (at.y - m_box.min.z) * m_row + at.x - m_box.min.x; }
    glm::ivec3 cornerAt(glm::vec3 feet) const
    {
        return glm::round(feet / m_voxelSize - flattened(glm::vec3(static_cast<float>(m_width) / 2)));
    }

    Box m_box;
    float m_voxelSize;
    int m_width;
    int m_row;
    std::vector<Heights> m_stands;
    std::vector<Heights> m_reached;
};

/// Some of these are refused.
City randomCity(int seed, Random& random)
{
    const auto pair = [&](float low, float high, float spread) {
        const float least = random.between(low, high);
        return glm::vec2(least, least * random.between(1, spread));
    };
    City city{seed,
              {random.between(30, 76), random.between(30, 76)},
              pair(150, 500, 5),
              random.between(2, 16),
              random.between(2, 7),
              random.between(0, 0.2F),
              pair(1, 4, 1.8F),
              random.between(3, 6),
              pair(4, 10, 3),
              random.between(0, 1),
              std::min(1.0F, random.between(0, 1.6F))};
    if (seed % 10 == 0) {
        city.grain = Grain::Eighth;
        city.size = glm::min(city.size, 48.0F);
        city.floors = glm::min(city.floors, 4.0F);
    }
    if (seed % 4 == 0)
        city.lots.push_back(
            {.at = {random.between(-4, 4), random.between(-4, 4)}, .locked = true, .size = pair(12, 16, 1.3F)});
    return city;
}

/// Empty if every room and every roof can be walked to. Adds the rooms that it tried to `count`.
QString findUnreached(const City& city, std::atomic<int>& count)
{
    const CityVoxels made = generate(city);
    Walker walker(made.grid(), city.voxelSize());
    walker.floodFrom(made.plan().street());
    for (int i = 0; i < std::ssize(made.plan().lots); ++i) {
        const Lot& lot = made.plan().lots[i];
        std::vector<glm::vec3> spots;
        for (const Room& room : made.roomsOf(i))
            spots.push_back(room.center);
        count += static_cast<int>(spots.size());
        if (const glm::vec2 roof = lot.stairs.shifted(2).bay * bayPitch + 4; lot.floors() > 0)
            spots.push_back(glm::vec3(roof.x, lot.levelOf(lot.floors()), roof.y) / cellsPerMetre);
        for (const glm::vec3& spot : spots) {
            if (!walker.hasReached(spot))
                return QString("seed %1: %2, %3, %4").arg(city.seed).arg(spot.x).arg(spot.y).arg(spot.z);
        }
    }
    return {};
}

} // namespace

class CityGenerationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyRoomOf200RandomCitiesCanBeWalkedTo()
    {
        std::vector<City> cities;
        Random random(5);
        while (cities.size() < 200) {
            if (const City city = randomCity(static_cast<int>(cities.size()) + 1, random); planCity(city))
                cities.push_back(city);
        }
        std::vector<QString> failures(cities.size());
        std::atomic<int> rooms = 0;
        tbb::parallel_for(size_t{0}, cities.size(), [&](size_t i) { failures[i] = findUnreached(cities[i], rooms); });
        std::erase(failures, QString());
        QCOMPARE(QStringList(failures.begin(), failures.end()), QStringList());
        QVERIFY2(rooms > 5000, qPrintable(QString::number(rooms)));
    }

    static void theWalkerIsStoppedByAWalledUpStairwell()
    {
        const CityVoxels made = generate({.size = {36, 36}, .lotArea = {320, 900}, .plazas = 0, .floors = {2, 2}});
        GridDraft draft(made.grid());
        draft.fill(made.plan().lots[0].stairs.place({{0, 0, 10}, {5, 14, 11}}), solidOf(Stuff::Wood));
        Walker walker(draft.finish(), 0.25F);
        walker.floodFrom(made.plan().street());
        for (const Room& room : made.roomsOf(0))
            QCOMPARE(walker.hasReached(room.center), room.floor == 0);
    }

    static void lotsLieBetweenTheAreasAndApart()
    {
        Random random(9);
        int planned = 0;
        for (int seed = 1; seed < 600; ++seed) {
            City city = randomCity(seed, random);
            city.size *= 3;
            city.lots.clear();
            const auto plan = planCity(city);
            for (const Lot& lot : plan ? std::span(plan->lots) : std::span<const Lot>()) {
                const float area = lot.metres().x * lot.metres().y;
                QVERIFY2(area >= city.lotArea.x && area <= city.lotArea.y, qPrintable(QString::number(seed)));
                QCOMPARE(
                    std::ranges::count_if(
                        plan->lots, [&](const Lot& other) { return other.cells.overlaps(lot.cells.grown(bayPitch)); }),
                    1);
            }
            planned += plan ? 1 : 0;
        }
        QVERIFY(planned > 150);
    }

    static void theDefaultCityIsDenseAndVaried()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const CityPlan plan = must(planCity({seed}));
            int floors = 0;
            for (const Lot& lot : plan.lots)
                floors += lot.floors();
            QVERIFY(plan.buildingCount() >= 60 && plan.buildingCount() < std::ssize(plan.lots));
            QVERIFY(floors >= 5 * plan.buildingCount());
            QCOMPARE(plan.roads.front().width(), cellsIn(City().avenueWidth));
            QCOMPARE(plan.roads.back().width(), cellsIn(City().alleyWidth));
            QVERIFY(plan.bridges.size() > 5);
            QVERIFY(std::ranges::any_of(
                plan.lots, [](const Lot& lot) { return lot.floors() > 0 && lot.storeys.back() != lot.storeys[0]; }));
        }
    }

    static void nothingFloats()
    {
        const CityVoxels made =
            generate({.seed = 3, .size = {120, 120}, .plazas = 0.2F, .floors = {2, 7}, .clutter = 1});
        Shards tops;
        made.grid().forEachChunk([&](glm::ivec3 place, const ChunkHandle& chunk) {
            std::set<uint16_t> seen;
            fromAbove(wholeChunk).forEach([&](glm::ivec2 at) {
                const uint32_t solid = chunk->column(at.x, at.y).solid;
                const bool isNew = seen.insert(chunk->ids[Chunk::indexOf(at.x, at.y)]).second;
                for (uint32_t bits = isNew ? solid & ~(solid >> 1U) : 0; bits != 0; bits &= bits - 1)
                    tops.push_back({place * chunkSide + glm::ivec3(at.x, std::countr_zero(bits) + 1, at.y), {}});
            });
        });
        QVERIFY(tops.size() > 10000);
        const auto substances = Substances::make({{"any", {}}}, nullptr);
        for (const Shards& piece : findLoosePieces(made.grid(), {*substances, made.grid().filled().min.y}, tops))
            QFAIL(qPrintable(
                QString("%1 at height %2").arg(stuffNames()[materialOf(piece[0].voxel)]).arg(piece[0].cell.y)));
    }

    static void theSameSettingsGiveTheSameCityHoweverItIsReached()
    {
        City city{.seed = 4, .size = {96, 96}};
        const CityVoxels first = generate(city);
        {
            const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
            QCOMPARE(generate(city).grid().hash(), first.grid().hash());
        }
        city.lots.push_back({.at = first.plan().lots[0].center(), .seed = 77});
        const CityVoxels rerolled = generate(city, &first);
        QVERIFY(rerolled.grid().hash() != first.grid().hash());
        QCOMPARE(rerolled.grid().hash(), generate(city).grid().hash());
        const int farCorner = first.grid().stackCount() - 1;
        QCOMPARE(rerolled.grid().stackAt(farCorner), first.grid().stackAt(farCorner));
        city.seed = 5;
        QCOMPARE(generate(city, &rerolled).grid().hash(), generate(city).grid().hash());
    }

    static void settingsThatCannotWorkAreRefusedWithTheReason()
    {
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.lotArea = {400, 500}})), "cannot be split into two of 400 m²");
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.lotArea = {900, 500}})), "900 is more than 500");
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.size = {24, 24}})), "less than one lot");
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.avenueWidth = 2})), "wider than avenues");
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.roomSize = {10, 12}})), "cannot be split into two of 10 m");
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.size = {1024, 1024}, .floors = {20, 40}})),
                               "the limit at this voxel size");
        SKERRY_VERIFY_CONTAINS(failureOf(planCity({.lots = {{.floorHeight = 2}}})),
                               "Lot 1 of 'lots': A floor under 3 m");
    }
};

SKERRY_TEST_MAIN(CityGenerationTest)
#include "CityGenerationTest.moc"
