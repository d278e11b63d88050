#pragma once

#include "plugins/puzzle/runtime/TilingGraph.h"

#include <algorithm>

namespace skerry::puzzle {

/// A count that stays at its largest value instead of running over.
struct SmallCount {
    static constexpr uint64_t largest = ~uint64_t{0};
    uint64_t value = 0;

    SmallCount operator+(SmallCount other) const
    {
        return {value + other.value < value ? largest : value + other.value};
    }
    SmallCount operator*(SmallCount other) const
    {
        uint64_t product = 0;
        return {__builtin_mul_overflow(value, other.value, &product) ? largest : product};
    }
};

template <typename Count>
struct CensusEntry {
    PieceCounts used;
    Count ways;
};

/// How many tilings take each selection of pieces, in the order of the selections.
template <typename Count>
using Census = std::vector<CensusEntry<Count>>;

/// A supply as it limits a census. Shapes that cannot run out are not told apart, which keeps a census short.
class Allowance {
public:
    Allowance(PieceCounts supply, int piecesNeeded) : m_supply(supply)
    {
        for (size_t i = 0; i < m_costs.size(); ++i) {
            const Shape shape = orientations().at(i).shape;
            m_costs.at(i) = PieceCounts::of(shape, supply[shape] < piecesNeeded ? 1 : 0);
        }
    }

    PieceCounts supply() const { return m_supply; }
    PieceCounts costOf(TilingGraph::Edge edge) const { return m_costs[edge.orientation]; }

    /// Writes to `sum` the entries of `census`, and those of `other` that still fit with `more` pieces.
    template <typename Count>
    void merge(const Census<Count>& census, const Census<Count>& other, PieceCounts more, auto waysOf,
               Census<Count>& sum) const
    {
        sum.clear();
        auto mine = census.begin();
        for (const auto& entry : other) {
            const PieceCounts used = entry.used + more;
            if (!used.fitsIn(m_supply))
                continue;
            for (; mine != census.end() && mine->used < used; ++mine)
                sum.push_back(*mine);
            if (mine != census.end() && mine->used == used)
                sum.push_back({used, (mine++)->ways + waysOf(entry)});
            else
                sum.push_back({used, waysOf(entry)});
        }
        sum.insert(sum.end(), mine, census.end());
    }

private:
    PieceCounts m_supply;
    std::array<PieceCounts, orientationCount> m_costs;
};

/// For each node of a graph, the census of the paths from it to the end.
template <typename Count>
using NodeCensuses = std::vector<Census<Count>>;

enum class Keep : uint8_t { All, First };

/// Nothing if it takes more than the effort, or too much memory.
template <typename Count>
std::optional<NodeCensuses<Count>> censusOfNodes(const TilingGraph& graph, const Allowance& allowance, Keep keep,
                                                 Effort& effort)
{
    constexpr int64_t mostEntries = 30'000'000;
    std::vector<int> lastReader(keep == Keep::First ? graph.nodeCount() : 0);
    for (int node = static_cast<int>(lastReader.size()) - 1; node >= 0; --node) {
        for (const TilingGraph::Edge edge : graph.edgesOf(node))
            lastReader[edge.target] = node;
    }

    NodeCensuses<Count> censuses(graph.nodeCount());
    censuses.back() = {{{}, Count{1U}}};
    Census<Count> sum;
    Census<Count> scratch;
    int64_t entries = 1;
    for (int node = graph.nodeCount() - 2; node >= 0; --node) {
        sum.clear();
        for (const TilingGraph::Edge edge : graph.edgesOf(node)) {
            Census<Count>& next = censuses[edge.target];
            if (next.empty())
                continue;
            allowance.merge(
                sum, next, allowance.costOf(edge), [](const auto& entry) -> const Count& { return entry.ways; },
                scratch);
            std::swap(sum, scratch);
            if (!effort.spend(4 + std::ssize(sum)) || entries > mostEntries)
                return std::nullopt;
            if (keep == Keep::First && lastReader[edge.target] == node) {
                entries -= std::ssize(next);
                next = Census<Count>();
            }
        }
        entries += std::ssize(sum);
        censuses[node] = sum;
    }
    return censuses;
}

/// The census of two regions together.
template <typename Count>
std::optional<Census<Count>> joinCensuses(const Census<Count>& one, const Census<Count>& other,
                                          const Allowance& allowance, Effort& effort)
{
    Census<Count> sum;
    Census<Count> scratch;
    for (const auto& outer : one) {
        allowance.merge(
            sum, other, outer.used, [&](const auto& entry) -> Count { return entry.ways * outer.ways; }, scratch);
        std::swap(sum, scratch);
        if (!effort.spend(std::ssize(sum) + std::ssize(other)))
            return std::nullopt;
    }
    return sum;
}

} // namespace skerry::puzzle
