#include "plugins/city/runtime/CityVoxels.h"

#include "plugins/city/runtime/Streets.h"
#include "runtime/core/Text.h"

#include <tbb/parallel_for.h>

namespace skerry::city {

namespace {

/// Above the tallest building that there can be, so that re-rolling never changes the grid's extent.
constexpr int skyLimit = mostFloors * 24 + 64;

Hash keyOfLot(const Lot& lot, int number, int grain)
{
    return hashOf(lot, number, grain);
}

} // namespace

Result<CityVoxels> CityVoxels::generate(const City& city, const CityVoxels* previous, Progress& progress,
                                        const std::vector<Rect>* wanted)
{
    SKERRY_TRY(plan, planCity(city));
    CityVoxels made;
    made.m_grain = city.voxelsPerCell();
    made.m_plan = std::move(plan);
    const Box room = raised(made.m_plan.ground, -groundDepth, skyLimit);
    made.m_grid = VoxelGrid({room.min * made.m_grain, room.max * made.m_grain});
    made.listParts(city);
    made.sketchParts(previous, progress);
    SKERRY_CHECK(progress.check());
    made.fillStacks(previous && previous->m_grid.chunks() == made.m_grid.chunks() ? previous : nullptr, progress,
                    wanted);
    SKERRY_CHECK(progress.check());
    return made;
}

int CityVoxels::lotsMissingFrom(const CityPlan& plan, int voxelsPerCell) const
{
    int missing = 0;
    for (int i = 0; i < std::ssize(plan.lots); ++i) {
        if (plan.ground != m_plan.ground || i >= std::ssize(m_plan.lots) ||
            m_parts[i].key != keyOfLot(plan.lots[i], i, voxelsPerCell))
            ++missing;
    }
    return missing;
}

void CityVoxels::listParts(const City& city)
{
    std::vector<Rect> locked;
    for (int i = 0; i < std::ssize(m_plan.lots); ++i) {
        const Lot& lot = m_plan.lots[i];
        m_parts.push_back({keyOfLot(lot, i, m_grain), [&lot, i](Sketch& sketch) { sketchLot(sketch, lot, i); }});
        if (lot.choice >= 0 && city.lots[lot.choice].locked)
            locked.push_back(lot.cells);
    }
    m_parts.push_back(
        {hashOf(m_plan.ground, m_grain), [this](Sketch& sketch) { sketchGround(sketch, m_plan.ground); }});
    for (const Road& road : m_plan.roads) {
        std::vector<Rect> taken;
        std::ranges::copy_if(locked, std::back_inserter(taken),
                             [&](const Rect& lot) { return lot.overlaps(road.cells); });
        m_parts.push_back({hashOf(road, taken, city.clutter, city.seed, m_grain),
                           [&, taken](Sketch& sketch) { sketchRoad(sketch, road, taken, city.clutter, city.seed); }});
    }
    for (const Bridge& bridge : m_plan.bridges)
        m_parts.push_back({hashOf(bridge, m_grain), [&bridge](Sketch& sketch) { sketchBridge(sketch, bridge); }});
}

void CityVoxels::sketchParts(const CityVoxels* previous, Progress& progress)
{
    std::map<Hash, const Part*> known;
    for (const Part& part : previous ? std::span(previous->m_parts) : std::span<const Part>())
        known.emplace(part.key, &part);
    progress.begin(Text::tr("Planning buildings"), static_cast<int>(m_parts.size()));
    tbb::parallel_for(size_t{0}, m_parts.size(), [&](size_t i) {
        Part& part = m_parts[i];
        const auto draw = std::exchange(part.draw, {});
        if (const auto found = known.find(part.key); found != known.end()) {
            part.sketch = found->second->sketch;
        } else if (!progress.isCancelled()) {
            const auto sketch = std::make_shared<Sketch>(m_grain);
            draw(*sketch);
            part.sketch = sketch;
        }
        progress.advance();
    });
}

void CityVoxels::fillStacks(const CityVoxels* previous, Progress& progress, const std::vector<Rect>* wanted)
{
    const auto forEachStackIn = [&](const Rect& voxels, const auto& visit) {
        chunksOf(voxels).within(fromAbove(m_grid.chunks())).forEach([&](glm::ivec2 place) {
            visit(m_grid.indexOf(place));
        });
    };
    std::vector<std::vector<int>> partsByStack(m_grid.stackCount());
    m_stackKeys.resize(partsByStack.size());
    for (int part = 0; part < std::ssize(m_parts); ++part) {
        forEachStackIn(fromAbove(m_parts[part].sketch->reach()), [&](int stack) {
            partsByStack[stack].push_back(part);
            m_stackKeys[stack] = Hash{Random(static_cast<uint64_t>(m_stackKeys[stack])).next() ^
                                      static_cast<uint64_t>(m_parts[part].key)};
        });
    }
    std::vector<bool> isWanted(partsByStack.size(), !wanted);
    for (const Rect& voxels : wanted ? std::span(*wanted) : std::span<const Rect>())
        forEachStackIn(voxels, [&](int stack) { isWanted[stack] = true; });

    std::vector<int> stale;
    for (int stack = 0; stack < m_grid.stackCount(); ++stack) {
        if (!isWanted[stack])
            m_stackKeys[stack] = Hash::None;
        else if (previous && previous->m_stackKeys[stack] == m_stackKeys[stack])
            m_grid.setStack(stack, previous->m_grid.stackAt(stack));
        else
            stale.push_back(stack);
    }
    progress.begin(Text::tr("Building the city"), static_cast<int>(stale.size()));
    std::vector<StackHandle> filled(stale.size());
    tbb::parallel_for(size_t{0}, stale.size(), [&](size_t i) {
        if (!progress.isCancelled())
            filled[i] = fillStack(stale[i], partsByStack[stale[i]]);
        progress.advance();
    });
    for (size_t i = 0; i < stale.size(); ++i)
        m_grid.setStack(stale[i], filled[i]);
}

StackHandle CityVoxels::fillStack(int index, const std::vector<int>& parts) const
{
    const glm::ivec2 place = m_grid.placeOf(index);
    const Box room = raised({place * chunkSide, (place + 1) * chunkSide}, m_grid.room().min.y, m_grid.room().max.y);
    std::vector<ChunkDraft> drafts;
    for (const int part : parts) {
        for (const Fill& fill : m_parts[part].sketch->fills()) {
            if (!fill.box.overlaps(room))
                continue;
            const Box box = fill.box.within(room).moved(-room.min);
            const Box layers = chunksOf(box);
            while (std::ssize(drafts) < layers.max.y)
                drafts.emplace_back();
            for (int layer = layers.min.y; layer < layers.max.y; ++layer)
                drafts[layer].change(box.moved({0, -layer * chunkSide, 0}).within(wholeChunk),
                                     [&](Voxel) { return fill.voxel; });
        }
    }
    Stack stack;
    for (const ChunkDraft& draft : drafts)
        stack.push_back(draft.finish());
    return std::make_shared<const Stack>(std::move(stack));
}

} // namespace skerry::city
