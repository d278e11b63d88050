#include "plugins/puzzle/runtime/TilingSearch.h"

#include "plugins/puzzle/runtime/Coverage.h"

#include <QVarLengthArray>

namespace skerry::puzzle {

namespace {

/// What is left of one layer, and where it is best to go on.
struct Survey {
    CellSet free;
    bool isHopeless = false;
    int ts = 0; ///< The fewest that it needs.
    int index = 0;
    int urgency = 0; ///< Small regions come first, and before them a piece that is forced. 0 when nothing is left.

    Survey(const CellSet& cells, PieceCounts supply) : free(cells)
    {
        CellSet smallest;
        for (CellSet rest = free; !rest.isEmpty() && !isHopeless;) {
            const CellSet region = rest.regionAround(rest.first());
            const int area = region.count();
            rest -= region;
            isHopeless = area % 4 != 0;
            ts += fewestTs(region);
            if (CellSet::capacity + 1 - area > urgency) {
                urgency = CellSet::capacity + 1 - area;
                smallest = region;
            }
        }
        if (isHopeless || free.isEmpty())
            return;
        const Coverage coverage(free, supply);
        const bool isForced = coverage.atLeast[1] != free;
        isHopeless = coverage.atLeast[0] != free;
        index = coverage.tightestOf(isForced ? free : smallest);
        urgency += isForced ? CellSet::capacity : 0;
    }
};

using Surveys = std::array<Survey, layerCount>;

class Backtracker {
public:
    Backtracker(int64_t enough, TryOrder order, Random& random, Effort& effort)
        : m_enough(enough), m_order(order), m_random(random), m_effort(effort)
    {}

    SearchResult run(const Layers& layers, PieceCounts supply)
    {
        m_needed = layers.count() / 4;
        m_result.isComplete = descend({Survey(layers[0], supply), Survey(layers[1], supply)}, supply);
        return std::move(m_result);
    }

private:
    struct Option {
        Placing placing;
        float rank = 0;
    };

    /// Whether the supply can still do, going by its size and by what the colourings say.
    bool maySuffice(const Surveys& surveys, PieceCounts supply) const
    {
        const int spareTs = supply[Shape::T] - surveys[0].ts - surveys[1].ts;
        int usable = supply.total() - spareTs % 2;
        if (supply[Shape::T] == spareTs && spareTs < 2) {
            const bool isOdd = needsOddLs(surveys[0].free) != needsOddLs(surveys[1].free);
            if (isOdd && supply[Shape::L] == 0)
                return false;
            usable -= isOdd != (supply[Shape::L] % 2 == 1) ? 1 : 0;
        }
        return spareTs >= 0 && usable + std::ssize(m_laid) >= m_needed;
    }

    float rankOf(const Placing& placing, const CellSet& free, PieceCounts supply)
    {
        const float luck = m_random.between(0, 1);
        if (m_order == TryOrder::Blind)
            return luck;
        // An L fits almost anywhere, so it is best kept for the end.
        constexpr std::array<float, allShapes.size()> awkwardness{1, 1.5F, 0.7F, 0.4F, 1};
        const CellSet cells = placing.cells();
        const CellSet around = cells.grown() - cells;
        const float exposed = static_cast<float>((around & free).count()) + 1;
        const int left = std::min(supply[placing.shape()], m_needed);
        return luck * static_cast<float>(left) * awkwardness.at(static_cast<size_t>(placing.shape())) /
               (exposed * exposed);
    }

    /// False once the search has to stop.
    bool descend(const Surveys& surveys, PieceCounts supply)
    {
        if (surveys[0].isHopeless || surveys[1].isHopeless || !maySuffice(surveys, supply))
            return true;
        const int layer = surveys[1].urgency > surveys[0].urgency ? 1 : 0;
        const Survey& survey = surveys.at(layer);
        if (survey.urgency == 0) {
            if (m_result.solutions++ == 0)
                m_result.first = m_laid;
            return m_result.solutions < m_enough;
        }

        QVarLengthArray<Option, 4 * orientationCount> options;
        forEachPlacing(survey.free, supply, survey.index, [&](const Placing& placing) {
            const Option option{placing, rankOf(placing, survey.free, supply)};
            options.insert(std::ranges::upper_bound(options, option.rank, std::greater(), &Option::rank), option);
        });
        return std::ranges::all_of(options, [&](const Option& option) {
            return tryPiece({layer, option.placing.shape(), option.placing.cells()}, surveys, supply);
        });
    }

    bool tryPiece(const Piece& piece, Surveys surveys, PieceCounts supply)
    {
        if (!m_effort.spend(stepsPerTry))
            return false;
        ++m_result.tries;
        supply = supply - PieceCounts::of(piece.shape);
        Survey& own = surveys.at(piece.layer);
        Survey& other = surveys.at(1 - piece.layer);
        own = Survey(own.free - piece.cells, supply);
        if (supply[piece.shape] == 0 && !own.isHopeless)
            other = Survey(other.free, supply);
        m_laid.push_back(piece);
        const bool goesOn = descend(surveys, supply);
        m_laid.pop_back();
        return goesOn;
    }

    int64_t m_enough;
    TryOrder m_order;
    Random& m_random;
    Effort& m_effort;
    int m_needed = 0;
    Pieces m_laid;
    SearchResult m_result;
};

} // namespace

SearchResult searchTilings(const Layers& layers, PieceCounts supply, int64_t enough, TryOrder order, Random& random,
                           Effort& effort)
{
    return Backtracker(enough, order, random, effort).run(layers, supply);
}

} // namespace skerry::puzzle
