#include "plugins/puzzle/editor/Generator.h"

#include "plugins/puzzle/runtime/TilingSearch.h"
#include "runtime/core/Text.h"

namespace skerry::puzzle {

namespace {

/// Grows a pattern piece by piece, keeping each piece that leaves the solution the only one.
class Grower {
public:
    Grower(glm::ivec2 size, Difficulty difficulty, uint64_t seed, const Progress& progress)
        : m_size(size), m_difficulty(difficulty), m_random(Random(seed).next() + static_cast<uint64_t>(difficulty)),
          m_effort(20'000 * Effort::millisecond, &progress)
    {
        const CellSet grid = CellSet::rectangle({0, 0}, size);
        for (const Orientation& orientation : orientations()) {
            for (const Cell place : orientation.placesIn(grid).cells()) {
                for (int layer = 0; layer < layerCount; ++layer)
                    m_candidates.push_back({layer, orientation.shape, orientation.cellsAt(CellSet::indexOf(place))});
            }
        }
    }

    bool hasRoom() const { return !m_candidates.empty(); }

    /// Tears out some pieces and grows again, for as long as the difficulty is wrong or the grid is half empty.
    std::pair<Pieces, Difficulty> run()
    {
        constexpr int mostRounds = 60;
        Pieces best;
        float bestTakeBacks = 0;
        float bestMiss = std::numeric_limits<float>::max();
        for (int round = 0; round < mostRounds && bestMiss > 0 && !m_effort.isSpent(); ++round) {
            Pieces pieces = grown(thinned(best));
            const float takeBacks = takeBacksOf(coveredBy(pieces), countsOf(pieces), m_effort);
            if (const float miss = missOf(takeBacks) + barenessOf(pieces); miss <= bestMiss) {
                best = std::move(pieces);
                bestTakeBacks = takeBacks;
                bestMiss = miss;
            }
        }
        return {best, difficultyOf(bestTakeBacks)};
    }

private:
    float missOf(float takeBacks) const
    {
        const auto wanted = static_cast<size_t>(m_difficulty);
        if (difficultyOf(takeBacks) == m_difficulty)
            return 0;
        return 10 + (takeBacks < fewestTakeBacks.at(wanted) ? fewestTakeBacks.at(wanted) - takeBacks
                                                            : takeBacks - fewestTakeBacks.at(wanted + 1));
    }

    /// 0 for a pattern that reaches every side and covers at least half of the layers.
    float barenessOf(const Pieces& pieces) const
    {
        const Layers layers = coveredBy(pieces);
        const float fill = static_cast<float>(layers.count()) / static_cast<float>(layerCount * m_size.x * m_size.y);
        return std::max(0.0F, 0.5F - fill) * 16 + ((layers[0] | layers[1]).extent().second == m_size ? 0.0F : 1.0F);
    }

    void shuffle(Pieces& pieces)
    {
        for (int count = static_cast<int>(pieces.size()); count > 1; --count)
            std::swap(pieces[count - 1], pieces[m_random.below(count)]);
    }

    /// Some of the pieces of an only solution are still an only solution.
    Pieces thinned(Pieces pieces)
    {
        shuffle(pieces);
        pieces.resize(pieces.size() * 3 / 5);
        return pieces;
    }

    /// The proof meets about twice the dead ends that a player does, so its length also caps the difficulty.
    bool isOnlySolution(const Pieces& pieces)
    {
        constexpr std::array<int, 3> mostDeadEnds{6, 40, 300};
        // They are allowed late: each open choice multiplies the later ones, and a young pattern would stop growing.
        const int64_t grown = std::min<int64_t>(100, 100 * std::ssize(pieces) * 7 / (2 * m_size.x * m_size.y));
        const int64_t tries = std::ssize(pieces) + 2 +
                              mostDeadEnds.at(static_cast<size_t>(m_difficulty)) * grown * grown * grown / 1'000'000;
        return m_effort.lend(tries * stepsPerTry, [&](Effort& part) {
            return searchTilings(coveredBy(pieces), countsOf(pieces), 2, TryOrder::Blind, m_random, part).isComplete;
        });
    }

    /// Each layer grows from what it has, so that it is no scatter of pieces that give themselves away.
    Pieces grown(Pieces pieces)
    {
        constexpr int patience = 200;
        Pieces untried = m_candidates;
        shuffle(untried);
        for (int refusals = 0; refusals < patience && !m_effort.isSpent();) {
            const Layers covered = coveredBy(pieces);
            const Layers near{{covered[0].grown(), covered[1].grown()}};
            const int emptier = covered[1].count() < covered[0].count() ? 1 : 0;
            std::erase_if(untried, [&](const Piece& piece) { return covered.at(piece.layer).overlaps(piece.cells); });
            const PieceCounts used = countsOf(pieces);
            const Shape commonest = std::ranges::max(allShapes, {}, [&](Shape shape) { return used[shape]; });
            const auto appeal = [&](const Piece& piece) {
                const int contact = near.at(piece.layer).isEmpty() ? 1 : (near.at(piece.layer) & piece.cells).count();
                return contact == 0 ? 0
                                    : 2 * std::min(contact, 2) + (piece.layer == emptier ? 3 : 0) +
                                          (piece.shape == commonest ? 0 : 1);
            };
            const auto next = std::ranges::max_element(untried, {}, appeal);
            if (next == untried.end() || appeal(*next) == 0)
                break;
            pieces.push_back(*next);
            untried.erase(next);
            refusals = isOnlySolution(pieces) ? 0 : refusals + 1;
            if (refusals > 0)
                pieces.pop_back();
        }
        return pieces;
    }

    glm::ivec2 m_size;
    Difficulty m_difficulty;
    Random m_random;
    Effort m_effort;
    Pieces m_candidates;
};

} // namespace

Result<Generated> generatePattern(glm::ivec2 size, Difficulty difficulty, uint64_t seed, const Progress& progress)
{
    Grower grower(size, difficulty, seed, progress);
    if (!grower.hasRoom())
        return Error{Text::tr("No piece fits on a grid of %1×%2. Choose a larger size.").arg(size.x).arg(size.y)};
    const auto [pieces, reached] = grower.run();
    SKERRY_CHECK(progress.check());
    return Generated{{size, coveredBy(pieces), Supply::of(pieces)}, reached};
}

} // namespace skerry::puzzle
