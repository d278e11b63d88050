#include "plugins/puzzle/editor/Counting.h"

#include "plugins/puzzle/runtime/Census.h"
#include "plugins/puzzle/runtime/TilingSearch.h"

#include <gmpxx.h>

namespace skerry::puzzle {

namespace {

using BigCensus = Census<mpz_class>;

/// Long numbers are slow, so they are used only once short ones have run over.
std::optional<BigCensus> censusOfRegion(const CellSet& region, const Allowance& allowance, Effort& effort)
{
    const auto graph = TilingGraph::build(region, allowance.supply(), effort);
    const auto small = graph ? censusOfNodes<SmallCount>(*graph, allowance, Keep::First, effort) : std::nullopt;
    if (!small)
        return std::nullopt;
    BigCensus census;
    for (const auto& [used, ways] : small->front()) {
        if (ways.value == SmallCount::largest) {
            const auto big = censusOfNodes<mpz_class>(*graph, allowance, Keep::First, effort);
            return big ? std::optional(big->front()) : std::nullopt;
        }
        census.push_back({used, ways.value});
    }
    return census;
}

std::optional<QString> countBySweeping(const Layers& layers, PieceCounts supply, Effort& effort)
{
    const Allowance allowance(supply, layers.count() / 4);
    std::optional<BigCensus> together = BigCensus{{{}, 1}};
    std::optional<BigCensus> census;
    CellSet counted;
    for (const Region& region : regionsOf(layers)) {
        if (std::exchange(counted, region.cells) != region.cells)
            census = censusOfRegion(region.cells, allowance, effort);
        together = census ? joinCensuses(*together, *census, allowance, effort) : std::nullopt;
        if (!together)
            return std::nullopt;
        if (together->empty())
            break;
    }
    mpz_class total;
    for (const auto& entry : *together)
        total += entry.ways;
    return QString::fromStdString(total.get_str());
}

} // namespace

std::optional<QString> countSolutions(const Layers& layers, PieceCounts supply, Effort& effort)
{
    // A good puzzle has few solutions and leaves little choice, and then listing them is quickest at any size.
    Random random;
    const SearchResult listed = effort.lend(20 * Effort::millisecond, [&](Effort& part) {
        return searchTilings(layers, supply, 50, TryOrder::Blind, random, part);
    });
    return listed.isComplete ? QString::number(listed.solutions) : countBySweeping(layers, supply, effort);
}

} // namespace skerry::puzzle
