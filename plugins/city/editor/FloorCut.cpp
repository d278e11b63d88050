#include "plugins/city/editor/FloorCut.h"

#include <tbb/parallel_for.h>

namespace skerry::city {

namespace {

constexpr int mostStacksAtOnce = 80;

StackHandle cutStack(const VoxelGrid& grid, int index, glm::ivec2 heights)
{
    Stack stack = grid.stackAt(index) ? *grid.stackAt(index) : Stack();
    for (int layer = 0; layer < std::ssize(stack); ++layer) {
        const glm::ivec2 local = heights - (grid.chunks().min.y + layer) * chunkSide;
        if (local.y <= 0)
            stack[layer] = nullptr;
        if (!stack[layer] || local.x >= chunkSide)
            continue;
        ChunkDraft draft(*stack[layer]);
        const auto above = [](int y) { return raised(fromAbove(wholeChunk), std::clamp(y, 0, chunkSide), chunkSide); };
        draft.change(above(local.x), [](Voxel voxel) { return isSolid(voxel) ? voxel : Voxel::Outdoors; });
        draft.change(above(local.y), [](Voxel) { return Voxel::Outdoors; });
        stack[layer] = draft.finish();
    }
    return std::make_shared<const Stack>(std::move(stack));
}

} // namespace

void FloorCut::setFloor(Workbench& bench, std::optional<int> floor)
{
    m_floor = floor;
    if (!floor) {
        m_cuts.clear();
        bench.setLens({});
        return;
    }
    bench.setLens([self = shared_from_this(), &bench](const EntityId& id, std::shared_ptr<const Scenery> scenery) {
        return self->look(bench, id, std::move(scenery));
    });
}

FloorCut::Cut FloorCut::cut(const VoxelScenery::Handle& source, glm::ivec2 heights, const Cut& previous)
{
    const VoxelGrid& whole = source->grid();
    const bool isAlike =
        previous.source && previous.heights == heights && previous.source->grid().chunks() == whole.chunks();
    std::vector<StackHandle> stacks(whole.stackCount());
    tbb::parallel_for(0, whole.stackCount(), [&](int index) {
        const bool isSame = isAlike && previous.source->grid().stackAt(index) == whole.stackAt(index);
        stacks[index] = isSame ? previous.shown->grid().stackAt(index) : cutStack(whole, index, heights);
    });
    const auto grid = std::make_shared<VoxelGrid>(whole);
    for (int index = 0; index < whole.stackCount(); ++index)
        grid->setStack(index, stacks[index]);
    const auto origin = std::make_shared<VoxelOrigin>(source->origin());
    origin->style.detail = 3;
    return {source, std::make_shared<const VoxelScenery>(origin, grid, grid->filled(), previous.shown.get(), false),
            heights};
}

std::shared_ptr<const Scenery> FloorCut::look(Workbench& bench, const EntityId& id,
                                              std::shared_ptr<const Scenery> scenery)
{
    const VoxelScenery::Handle source = VoxelScenery::shownBy(scenery);
    if (!source || !source->origin().city)
        return scenery;
    const City& city = *source->origin().city;
    const int level = *m_floor * cellsIn(city.floorHeight) + 1;
    const glm::ivec2 heights = glm::ivec2(level - 2, level + doorHeight - 2) * city.voxelsPerCell();

    const Cut previous = m_cuts.value(id);
    int stale = mostStacksAtOnce + 1;
    if (previous.source && previous.heights == heights && previous.source->origin().style == source->origin().style &&
        previous.source->grid().chunks() == source->grid().chunks()) {
        stale = 0;
        for (int index = 0; index < source->grid().stackCount(); ++index)
            stale += previous.source->grid().stackAt(index) != source->grid().stackAt(index) ? 1 : 0;
    }
    if (stale <= mostStacksAtOnce)
        return (m_cuts[id] = cut(source, heights, previous)).shown;

    if (!std::exchange(m_isBusy, true)) {
        const auto work = [source, heights](Progress& progress) {
            progress.begin(Text::tr("Cutting the city open"), 1);
            Cut made = cut(source, heights, {});
            made.shown->meshed();
            return made;
        };
        bench.jobs().submit(work, [self = shared_from_this(), &bench, id](const Cut& made) {
            self->m_isBusy = false;
            self->m_cuts[id] = made;
            self->setFloor(bench, self->m_floor);
        });
    }
    return previous.shown ? previous.shown : scenery;
}

} // namespace skerry::city
