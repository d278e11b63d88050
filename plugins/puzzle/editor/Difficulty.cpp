#include "plugins/puzzle/editor/Difficulty.h"

#include "plugins/puzzle/runtime/TilingSearch.h"
#include "runtime/core/Text.h"

namespace skerry::puzzle {

QStringList difficultyNames()
{
    return {"easy", "medium", "hard"};
}

QString labelOf(Difficulty difficulty)
{
    return QStringList{Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard")}.at(static_cast<int>(difficulty));
}

float takeBacksOf(const Layers& layers, PieceCounts supply, Effort& effort)
{
    constexpr int players = 16;
    constexpr int patience = 1000;
    const int needed = layers.count() / 4;
    Random random(1);
    int64_t takenBack = 0;
    for (int player = 0; player < players; ++player) {
        const SearchResult played = effort.lend(stepsPerTry * (needed + patience), [&](Effort& part) {
            return searchTilings(layers, supply, 1, TryOrder::Blind, random, part);
        });
        takenBack += std::max<int64_t>(0, played.tries - needed);
    }
    return static_cast<float>(takenBack) / players;
}

Difficulty difficultyOf(float takeBacks)
{
    return static_cast<Difficulty>(std::ranges::upper_bound(fewestTakeBacks, takeBacks) - fewestTakeBacks.begin() - 1);
}

} // namespace skerry::puzzle
