#include "tests/support/PatternSamples.h"

#include "plugins/puzzle/runtime/Coverage.h"

#include <set>

namespace skerry::puzzle {

namespace {

template <typename T>
const T& anyOf(const std::vector<T>& items, Random& random)
{
    return items.at(random.below(static_cast<int>(items.size())));
}

/// Goes on at the tightest cell, which packs well enough to fill a grid now and then.
void fillLayer(int layer, glm::ivec2 size, Random& random, Pieces& pieces)
{
    const size_t first = pieces.size();
    for (CellSet free = CellSet::rectangle({0, 0}, size); !free.isEmpty();) {
        const int index = Coverage(free, PieceCounts::unlimited()).tightestOf(free);
        std::vector<Placing> ways;
        forEachPlacing(free, PieceCounts::unlimited(), index, [&](const Placing& way) { ways.push_back(way); });
        free.set(CellSet::cellAt(index), false);
        if (ways.empty())
            continue;
        const Placing way = anyOf(ways, random);
        pieces.push_back({layer, way.shape(), way.cells()});
        free -= way.cells();
    }
    const int fewest = size.x * size.y / 8;
    const int kept = fewest + random.below(size.x * size.y / 4 - fewest + 1);
    while (pieces.size() > first + kept)
        pieces.erase(pieces.begin() + static_cast<int>(first) + random.below(static_cast<int>(pieces.size() - first)));
}

class PlainSearch {
public:
    PlainSearch(const Pattern& pattern, int64_t enough, int64_t mostNodes) : m_enough(enough), m_nodesLeft(mostNodes)
    {
        for (int layer = 0; layer < layerCount; ++layer) {
            for (const Cell cell : pattern.layers.at(layer).cells())
                m_free.at((layer * side + cell.y) * side + cell.x) = true;
        }
        const std::array<std::array<Cell, 4>, 5> shapes{{{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
                                                         {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
                                                         {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}},
                                                         {{{0, 0}, {0, 1}, {0, 2}, {1, 2}}},
                                                         {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}}}};
        std::set<std::pair<int, std::array<int, 4>>> forms;
        for (int form = 0; form < 5 * 8; ++form) {
            std::array<int, 4> steps{};
            std::ranges::transform(shapes.at(form / 8), steps.begin(), [form](Cell cell) {
                cell *= Cell(form % 2 == 0 ? 1 : -1, form % 4 < 2 ? 1 : -1);
                return form % 8 < 4 ? cell.y * side + cell.x : cell.x * side + cell.y;
            });
            std::ranges::sort(steps);
            forms.insert({form / 8, {0, steps[1] - steps[0], steps[2] - steps[0], steps[3] - steps[0]}});
        }
        m_forms.assign(forms.begin(), forms.end());
        const auto& has = pattern.supply.counts;
        m_left = {has[0], has[1], has[2], has[3] + has[4], has[5] + has[6]};
        if (pattern.supply.isAny)
            m_left.fill(1000);
    }

    bool descend(int index)
    {
        while (index < std::ssize(m_free) && !m_free[index])
            ++index;
        if (index == std::ssize(m_free))
            return ++result.solutions < m_enough;
        result.isCapped = --m_nodesLeft < 0;
        bool goesOn = !result.isCapped;
        for (const auto& [shape, steps] : m_forms) {
            if (!goesOn)
                break;
            if (m_left[shape] == 0 || !m_free[index + steps[1]] || !m_free[index + steps[2]] ||
                !m_free[index + steps[3]])
                continue;
            mark(index, steps, false);
            --m_left[shape];
            goesOn = descend(index + 1);
            ++m_left[shape];
            mark(index, steps, true);
        }
        return goesOn;
    }

    Backtracked result;

private:
    /// With a margin, so that no piece needs a check against the edges.
    static constexpr int side = largestSide + 4;

    void mark(int index, const std::array<int, 4>& steps, bool isFree)
    {
        for (const int step : steps)
            m_free[index + step] = isFree;
    }

    int64_t m_enough;
    int64_t m_nodesLeft;
    std::array<bool, layerCount * side * side> m_free{};
    std::vector<std::pair<int, std::array<int, 4>>> m_forms;
    std::array<int, 5> m_left{};
};

} // namespace

Pieces randomPieces(glm::ivec2 size, Random& random)
{
    Pieces pieces;
    for (int layer = 0; layer < layerCount; ++layer)
        fillLayer(layer, size, random, pieces);
    return pieces;
}

std::vector<Pattern> mixedPatterns(int count, int largest, uint64_t seed)
{
    Random random(seed);
    std::vector<Pattern> patterns;
    while (std::ssize(patterns) < count) {
        const glm::ivec2 size{4 + random.below(largest - 3), 4 + random.below(largest - 3)};
        Pieces pieces = randomPieces(size, random);
        Layers layers = coveredBy(pieces);
        if (patterns.size() % 3 == 1) {
            Shape& swapped = pieces.at(random.below(static_cast<int>(pieces.size()))).shape;
            swapped = allShapes.at((static_cast<size_t>(swapped) + 1 + random.below(4)) % allShapes.size());
        } else if (patterns.size() % 3 == 2) {
            CellSet& layer = layers.at(random.below(layerCount));
            const std::vector<Cell> vacant = (CellSet::rectangle({0, 0}, size) - layer).cells();
            if (vacant.empty())
                continue;
            layer.set(anyOf(layer.cells(), random), false);
            layer.set(anyOf(vacant, random));
        }
        patterns.push_back({size, layers, Supply::of(pieces)});
    }
    return patterns;
}

Backtracked backtrack(const Pattern& pattern, int64_t enough, int64_t mostNodes)
{
    PlainSearch search(pattern, enough, mostNodes);
    search.descend(0);
    return search.result;
}

} // namespace skerry::puzzle
