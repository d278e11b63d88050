#include "plugins/city/runtime/VoxelGrid.h"

namespace skerry::city {

VoxelGrid::VoxelGrid(const Box& room)
    : m_chunks(chunksOf(room)), m_width(m_chunks.size().x), m_rows(m_chunks.size().z, QList<StackHandle>(m_width))
{}

void VoxelGrid::setChunk(glm::ivec3 place, ChunkHandle chunk)
{
    if (!m_chunks.contains(place))
        return;
    const Stack* before = stack(fromAbove(place));
    Stack changed = before ? *before : Stack();
    const auto layer = static_cast<size_t>(place.y - m_chunks.min.y);
    changed.resize(std::max(changed.size(), layer + 1));
    changed[layer] = std::move(chunk);
    setStack(indexOf(fromAbove(place)), std::make_shared<const Stack>(std::move(changed)));
}

bool VoxelGrid::hasSolidIn(const Box& box) const
{
    uint32_t found = 0;
    chunksOf(box).within(m_chunks).forEach([&](glm::ivec3 place) {
        const Chunk& inside = chunk(place);
        const Box part = box.moved(-place * chunkSide).within(inside.filled);
        if (found != 0 || part.isEmpty())
            return;
        fromAbove(part).forEach([&](glm::ivec2 at) { found |= inside.column(at.x, at.y).solid; });
        found &= bitsBetween(part.min.y, part.max.y);
    });
    return found != 0;
}

Box VoxelGrid::filled() const
{
    Box box;
    forEachChunk(
        [&](glm::ivec3 place, const ChunkHandle& inside) { box.add(inside->filled.moved(place * chunkSide)); });
    return box;
}

int64_t VoxelGrid::solidCount() const
{
    int64_t count = 0;
    forEachChunk([&](glm::ivec3, const ChunkHandle& inside) {
        for (const uint16_t id : inside->ids)
            count += std::popcount(inside->columns[id].solid);
    });
    return count;
}

Hash VoxelGrid::hash() const
{
    ByteWriter writer;
    forEachChunk([&](glm::ivec3 place, const ChunkHandle& inside) { writer(place, inside->hash); });
    return hashBytes(writer.bytes());
}

Voxel GridDraft::at(glm::ivec3 cell)
{
    const glm::ivec3 place = cell >> chunkShift;
    if (m_latest && place == m_latestPlace)
        return m_latest->at(cell);
    const auto draft = m_drafts.find({place.x, place.y, place.z});
    return draft == m_drafts.end() ? m_grid.at(cell) : draft->second.at(cell);
}

ChunkDraft& GridDraft::draftOf(glm::ivec3 place)
{
    if (!m_latest || place != m_latestPlace) {
        m_latestPlace = place;
        m_latest = &m_drafts.try_emplace({place.x, place.y, place.z}, m_grid.chunk(place)).first->second;
    }
    return *m_latest;
}

GridDraft::Changes GridDraft::changes() const
{
    Changes made;
    for (const auto& [key, draft] : m_drafts)
        made.emplace_back(glm::ivec3(key[0], key[1], key[2]), draft.finish());
    return made;
}

VoxelGrid GridDraft::finish() const
{
    VoxelGrid grid = m_grid;
    for (const auto& [place, chunk] : changes())
        grid.setChunk(place, chunk);
    return grid;
}

} // namespace skerry::city
