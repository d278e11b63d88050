#include "plugins/puzzle/runtime/Solver.h"

#include "plugins/puzzle/runtime/Census.h"
#include "plugins/puzzle/runtime/Coverage.h"
#include "plugins/puzzle/runtime/TilingSearch.h"

namespace skerry::puzzle {

namespace {

/// Many short searches, since one that has gone wrong early can take ages to find that out.
Solution solveBySearch(const Layers& layers, PieceCounts supply, Random& random, Effort& effort)
{
    const int64_t shortest = stepsPerTry * (layers.count() / 2 + 20);
    for (uint64_t attempt = 1; !effort.isSpent(); ++attempt) {
        SearchResult found = effort.lend(shortest << std::countr_zero(attempt), [&](Effort& part) {
            return searchTilings(layers, supply, 1, TryOrder::Shrewd, random, part);
        });
        if (found.solutions > 0)
            return {Verdict::Solvable, std::move(found.first)};
        if (found.isComplete)
            return {Verdict::Unsolvable};
    }
    return {};
}

bool holds(const Census<SmallCount>& census, PieceCounts used, PieceCounts less)
{
    return less.fitsIn(used) && std::ranges::binary_search(census, used - less, {}, &CensusEntry<SmallCount>::used);
}

/// Works out which selections of pieces each region can take. What is done stays done from one call to the next.
class Sweep {
public:
    Sweep(const Layers& layers, PieceCounts supply)
        : m_regions(regionsOf(layers)), m_allowance(supply, layers.count() / 4)
    {}

    Solution proceed(Effort& effort)
    {
        while (m_done.size() < m_regions.size() && !m_together.back().empty()) {
            if (!m_graph)
                m_graph = TilingGraph::build(m_regions[m_done.size()].cells, m_allowance.supply(), effort);
            if (m_graph && !m_censuses)
                m_censuses = censusOfNodes<SmallCount>(*m_graph, m_allowance, Keep::All, effort);
            auto joined =
                m_censuses ? joinCensuses(m_together.back(), m_censuses->front(), m_allowance, effort) : std::nullopt;
            if (!joined)
                return {};
            m_together.push_back(*std::move(joined));
            m_done.push_back({*std::exchange(m_graph, {}), *std::exchange(m_censuses, {})});
        }
        if (m_together.back().empty())
            return {Verdict::Unsolvable};

        Solution solution{Verdict::Solvable};
        PieceCounts left = m_together.back().front().used;
        for (size_t i = m_done.size(); i-- > 0;) {
            const PieceCounts used = std::ranges::find_if(m_done[i].censuses.front(), [&](const auto& entry) {
                                         return holds(m_together[i], left, entry.used);
                                     })->used;
            std::ranges::copy(tilingThatTakes(used, i), std::back_inserter(solution.pieces));
            left = left - used;
        }
        return solution;
    }

private:
    struct Swept {
        TilingGraph graph;
        NodeCensuses<SmallCount> censuses;
    };

    Pieces tilingThatTakes(PieceCounts used, size_t region) const
    {
        const Swept& swept = m_done[region];
        std::vector<TilingGraph::Edge> path;
        for (int node = 0; node < swept.graph.nodeCount() - 1; node = path.back().target) {
            path.push_back(*std::ranges::find_if(swept.graph.edgesOf(node), [&](TilingGraph::Edge edge) {
                return holds(swept.censuses[edge.target], used, m_allowance.costOf(edge));
            }));
            used = used - m_allowance.costOf(path.back());
        }
        return swept.graph.piecesOf(path, m_regions[region].layer);
    }

    std::vector<Region> m_regions;
    Allowance m_allowance;
    std::vector<Swept> m_done;
    std::vector<Census<SmallCount>> m_together{{{{}, {1}}}}; ///< Of no region, of the first, of the first two…
    std::optional<TilingGraph> m_graph;
    std::optional<NodeCensuses<SmallCount>> m_censuses;
};

/// Whether pieces that lie on free cells can cover the wanted ones. True when in doubt.
bool canCover(const CellSet& wanted, const CellSet& free, PieceCounts supply, Effort& effort)
{
    if (wanted.isEmpty() || !effort.spend(stepsPerTry / 2))
        return true;
    bool isCovered = false;
    forEachPlacing(free, supply, Coverage(free, supply).tightestOf(wanted), [&](const Placing& placing) {
        const CellSet cells = placing.cells();
        isCovered =
            isCovered || canCover(wanted - cells, free - cells, supply - PieceCounts::of(placing.shape()), effort);
    });
    return isCovered;
}

} // namespace

Solution solve(const Layers& layers, PieceCounts supply, Effort& effort)
{
    // The search is quick where solutions are many or choices are few; the sweep is thorough where neither holds.
    // They take turns, with ever more effort.
    Random random(1);
    std::optional<Sweep> sweep;
    for (int64_t turn = Effort::millisecond / 2; !effort.isSpent(); turn *= 2) {
        Solution found = effort.lend(turn, [&](Effort& part) { return solveBySearch(layers, supply, random, part); });
        if (found.verdict != Verdict::Unknown)
            return found;
        if (!sweep)
            sweep.emplace(layers, supply);
        found = effort.lend(turn * 2, [&](Effort& part) { return sweep->proceed(part); });
        if (found.verdict != Verdict::Unknown)
            return found;
        const auto isKnotted = [&](const CellSet& layer) { return !findKnot(layer, supply, effort).isEmpty(); };
        if (turn == 8 * Effort::millisecond && std::ranges::any_of(layers, isKnotted))
            return {Verdict::Unsolvable};
    }
    return {};
}

Solution solveBySweeping(const Layers& layers, PieceCounts supply, Effort& effort)
{
    return Sweep(layers, supply).proceed(effort);
}

std::vector<Region> regionsOf(const Layers& layers)
{
    std::vector<Region> regions;
    for (int layer = 0; layer < layerCount; ++layer) {
        for (const CellSet& cells : layers.at(layer).regions())
            regions.push_back({layer, cells});
    }
    std::ranges::stable_sort(regions, {}, [](const Region& region) { return region.cells.count(); });
    return regions;
}

CellSet findKnot(const CellSet& free, PieceCounts supply, Effort& effort)
{
    const auto isKnot = [&](const CellSet& cells) {
        return !effort.lend(Effort::millisecond / 4, [&](Effort& part) { return canCover(cells, free, supply, part); });
    };
    if (const CellSet bare = free - Coverage(free, supply).atLeast[0]; !bare.isEmpty())
        return bare;
    for (const int reach : {1, 3}) {
        for (const Cell middle : free.cells()) {
            CellSet knot = CellSet::rectangle(middle - reach, glm::ivec2(2 * reach + 1)) & free;
            if (!isKnot(knot))
                continue;
            for (const Cell cell : knot.cells()) {
                knot.set(cell, false);
                knot.set(cell, !isKnot(knot));
            }
            return knot;
        }
    }
    return {};
}

} // namespace skerry::puzzle
