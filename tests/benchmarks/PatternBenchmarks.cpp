#include "plugins/puzzle/editor/Counting.h"
#include "plugins/puzzle/editor/Generator.h"
#include "tests/support/PatternSamples.h"
#include "tests/support/Testing.h"

#include <benchmark/benchmark.h>

namespace skerry::puzzle {

namespace {

/// The argument is the longest side.
std::vector<Pattern> patternsFor(const benchmark::State& state)
{
    return mixedPatterns(state.range() > 8 ? 150 : 900, static_cast<int>(state.range()), 2027);
}

/// `decide` says whether it came to an answer. Percentiles count a pattern without one as endless.
void decideAll(benchmark::State& state, const std::function<bool(const Pattern&)>& decide)
{
    const std::vector<Pattern> patterns = patternsFor(state);
    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto iteration : state) {
        milliseconds.clear();
        for (const Pattern& pattern : patterns) {
            const auto start = std::chrono::steady_clock::now();
            if (decide(pattern))
                milliseconds.push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::ranges::sort(milliseconds);
    state.counters["unknown"] = static_cast<double>(patterns.size() - milliseconds.size());
    for (const size_t percent : {50, 95}) {
        if (const size_t rank = patterns.size() * percent / 100; rank < milliseconds.size())
            state.counters["p" + std::to_string(percent) + "_ms"] = milliseconds[rank];
    }
}

void decideOurs(benchmark::State& state)
{
    decideAll(state, [](const Pattern& pattern) {
        Effort effort(2000 * Effort::millisecond);
        return solve(pattern.layers, pattern.supply.byShape(), effort).verdict != Verdict::Unknown;
    });
}

void decideBaseline(benchmark::State& state)
{
    decideAll(state, [](const Pattern& pattern) { return !backtrack(pattern, 1, 3'000'000).isCapped; });
}

void countFullLayer(benchmark::State& state)
{
    const Layers layers{{CellSet::rectangle({0, 0}, glm::ivec2(static_cast<int>(state.range()))), {}}};
    for ([[maybe_unused]] const auto iteration : state) {
        Effort effort(60'000 * Effort::millisecond);
        state.SetLabel(countSolutions(layers, PieceCounts::unlimited(), effort).value_or("unknown").toStdString());
    }
}

/// Another seed each time, and each difficulty in turn.
void generateSquare(benchmark::State& state)
{
    uint64_t seed = 1000;
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto start = std::chrono::steady_clock::now();
        ++seed;
        must(generatePattern(glm::ivec2(static_cast<int>(state.range())), static_cast<Difficulty>(seed % 3), seed,
                             Progress()));
        slowest = std::max(slowest,
                           std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    state.counters["slowest_ms"] = slowest;
}

BENCHMARK(decideOurs)->Name("pattern/ours")->Arg(8)->Arg(16)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(decideBaseline)->Name("pattern/baseline")->Arg(8)->Arg(16)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(countFullLayer)->Name("pattern/count")->Arg(6)->Arg(8)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(generateSquare)->Name("pattern/generate")->Arg(6)->Arg(16)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace skerry::puzzle
