#include "plugins/puzzle/runtime/TilingGraph.h"

namespace skerry::puzzle {

class TilingGraph::Builder {
public:
    Builder(TilingGraph& graph, PieceCounts supply) : m_graph(graph)
    {
        for (int index = 0; index < CellSet::capacity; ++index)
            m_windows.at(index) = graph.m_swept.window(index);
        for (uint32_t i = 0; i < orientationCount; ++i) {
            const Orientation& orientation = orientations().at(i);
            if (supply[orientation.shape] == 0)
                continue;
            for (const Cell place : orientation.placesIn(graph.m_swept).cells())
                m_fitting.at(CellSet::indexOf(place)) |= 1U << i;
        }
    }

    bool run(Effort& effort)
    {
        // A front that is this wide would pass the first limit too, but only after taking a gigabyte.
        constexpr size_t mostEdges = 40'000'000;
        constexpr size_t widestFront = 1'000'000;
        constexpr int64_t stepsPerArrival = 8;
        m_graph.m_edges.push_back({}); // By which the first node is reached.
        m_arrivals.at(m_graph.m_swept.first()).push_back({0, 0});
        for (int index = 0; index <= CellSet::capacity; ++index) {
            const std::vector<Arrival> arrivals = std::move(m_arrivals.at(index));
            if (arrivals.empty())
                continue;
            if (!effort.spend(std::ssize(arrivals) * stepsPerArrival) || m_graph.m_edges.size() > mostEdges ||
                arrivals.size() > widestFront)
                return false;
            m_slots.assign(std::bit_ceil(arrivals.size() * 3 / 2 + 1), {});
            for (const Arrival& arrival : arrivals) {
                const uint32_t node = nodeAt(index, arrival.covered);
                m_graph.m_edges[arrival.edge].target = node;
            }
            m_isTileable = index == CellSet::capacity;
        }
        // A last node must be there even if nothing leads to it.
        m_graph.m_firstEdges.insert(m_graph.m_firstEdges.end(), m_isTileable ? 1 : 2, edgeCount());
        return true;
    }

private:
    /// An edge whose node is not known yet. `covered` is a window that starts at the first free cell.
    struct Arrival {
        uint64_t covered;
        uint32_t edge;
    };

    struct Slot {
        uint64_t covered = 1; ///< No front has this, so it marks a vacant slot.
        uint32_t node = 0;
    };

    uint32_t edgeCount() const { return static_cast<uint32_t>(m_graph.m_edges.size()); }

    uint32_t nodeAt(int index, uint64_t covered)
    {
        size_t position = covered * 0x9e3779b97f4a7c15 >> (std::countl_zero(m_slots.size()) + 1);
        for (; m_slots[position].covered != 1; position = (position + 1) & (m_slots.size() - 1)) {
            if (m_slots[position].covered == covered)
                return m_slots[position].node;
        }
        m_slots[position] = {covered, static_cast<uint32_t>(m_graph.m_firstEdges.size())};
        m_graph.m_firstEdges.push_back(edgeCount());
        if (index < CellSet::capacity)
            addEdges(index, covered);
        return m_slots[position].node;
    }

    /// Whether one or two free cells are cut off, in the part of the window whose neighbours it shows.
    static bool hasPocket(uint64_t free)
    {
        const uint64_t across = (free << 1U) & (free >> 1U);
        const uint64_t along = (free << largestSide) & (free >> largestSide);
        const uint64_t beside = (free << 1U) | (free >> 1U);
        const uint64_t above = (free << largestSide) | (free >> largestSide);
        const uint64_t ends = free & ~(across | along | (beside & above));
        const uint64_t pockets = (free & ~(beside | above)) | (ends & (ends >> 1U | ends >> largestSide));
        return (pockets & 0xffffffffU) != 0;
    }

    void addEdges(int index, uint64_t covered)
    {
        uint32_t open = 0;
        for (uint32_t i = 0; i < orientationCount; ++i)
            open |= ((m_orientations[i].window & covered) == 0 ? 1U : 0U) << i;
        for (open &= m_fitting[index]; open != 0; open &= open - 1) {
            const uint32_t i = std::countr_zero(open);
            uint64_t after = covered | m_orientations[i].window;
            const uint64_t free = m_windows[index] & ~after;
            if (hasPocket(free))
                continue;
            const int steps = std::countr_zero(free);
            const int next = free != 0 ? index + steps : firstFrom(index + steps);
            after = free != 0 ? after >> steps : 0;
            m_arrivals[next].push_back({after, edgeCount()});
            m_graph.m_edges.push_back({0, i});
        }
    }

    int firstFrom(int index) const
    {
        while (index < CellSet::capacity && !m_graph.m_swept.has(index))
            ++index;
        return std::min(index, CellSet::capacity);
    }

    TilingGraph& m_graph;
    const std::array<Orientation, orientationCount>& m_orientations = orientations();
    std::array<uint64_t, CellSet::capacity> m_windows{};
    std::array<uint32_t, CellSet::capacity> m_fitting{}; ///< By place, a bit for each orientation.
    std::array<std::vector<Arrival>, CellSet::capacity + 1> m_arrivals;
    std::vector<Slot> m_slots;
    bool m_isTileable = false;
};

std::optional<TilingGraph> TilingGraph::build(const CellSet& region, PieceCounts supply, Effort& effort)
{
    TilingGraph graph;
    const glm::ivec2 size = region.extent().second;
    graph.m_isTransposed = size.x > size.y;
    graph.m_swept = graph.m_isTransposed ? region.transposed() : region;
    if (!Builder(graph, supply).run(effort))
        return std::nullopt;
    return graph;
}

Pieces TilingGraph::piecesOf(std::span<const Edge> path, int layer) const
{
    Pieces pieces;
    CellSet free = m_swept;
    for (const Edge edge : path) {
        const CellSet cells = orientations().at(edge.orientation).cellsAt(free.first());
        free -= cells;
        pieces.push_back({layer, edge.shape(), m_isTransposed ? cells.transposed() : cells});
    }
    return pieces;
}

} // namespace skerry::puzzle
