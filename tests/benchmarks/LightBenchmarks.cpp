#include "editor/document/Transaction.h"
#include "plugins/lighting/editor/Denoising.h"
#include "plugins/lighting/editor/LightBaker.h"
#include "plugins/lighting/editor/LightKeeper.h"
#include "runtime/core/Files.h"
#include "tests/support/Testing.h"

#include <benchmark/benchmark.h>
#include <tbb/parallel_for.h>

namespace skerry {

namespace {

using namespace light;

/// Plain chance and no denoiser: the mean of the whole light, and the share of the sun in it.
glm::vec2 plainLight(const PathTracer& tracer, const Lighting& daylight, const TracedSheet& sheet, int index,
                     int samples)
{
    glm::vec2 sum(0);
    const uint64_t seed = sheet.seedOf(index) + static_cast<uint64_t>(samples);
    for (int sample = 0; sample < samples; ++sample) {
        const glm::vec4 place = Dice(~seed, sample, false).first;
        const float sun = tracer.seesSun(sheet.spotWithin(index, place), {place.z, place.w}) ? 1 : 0;
        const float facing = std::max(0.0F, glm::dot(sheet.texels[index].normal, daylight.towardSun));
        sum += glm::vec2(brightnessOf(tracer.gather(sheet.texels[index], Dice(seed, sample, false)).ambient +
                                      daylight.sun * (sun * facing)),
                         sun);
    }
    return sum / static_cast<float>(samples);
}

/// The root mean square error of the stored bake and of 64 plain samples, against 4,096, on an even share of the
/// texels.
void compareErrors(benchmark::State& state, const LightBaker& baker, const LightBake& bake, const Lighting& daylight)
{
    constexpr int everyNth = 53;
    struct Errors {
        glm::dvec2 squares{};
        int count = 0;
    };
    std::array<Errors, 2> errors{};
    std::mutex mutex;
    for (size_t number = 0; number < baker.sheets().size(); ++number) {
        const TracedSheet& sheet = baker.sheets()[number];
        tbb::parallel_for(0, static_cast<int>(sheet.texels.size()), everyNth, [&](int index) {
            if (!sheet.texels[index].isUsed || sheet.estimates[index].isBuried())
                return;
            const glm::vec2 truth = plainLight(baker.tracer(), daylight, sheet, index, 4096);
            const glm::vec4 stored =
                sampleLight(bake.atlas, glm::vec2(bake.lightmaps[number].corner +
                                                  glm::ivec2(index % sheet.size.x, index / sheet.size.x)) +
                                            0.5F);
            const float facing = std::max(0.0F, glm::dot(sheet.texels[index].normal, daylight.towardSun));
            const glm::dvec2 error = glm::vec2(brightnessOf(glm::vec3(stored) + daylight.sun * (stored.a * facing)),
                                               plainLight(baker.tracer(), daylight, sheet, index, 64).x) -
                                     truth.x;
            const std::scoped_lock lock(mutex);
            for (Errors& sum : std::span(errors).first(truth.y > 0.05F && truth.y < 0.95F ? 2 : 1))
                sum = {sum.squares + error * error, sum.count + 1};
        });
    }
    for (const auto& [place, sum] : {std::pair("", errors[0]), std::pair("_at_edges", errors[1])}) {
        state.counters[std::string("error") + place] = std::sqrt(sum.squares.x / sum.count);
        state.counters[std::string("plain_error") + place] = std::sqrt(sum.squares.y / sum.count);
    }
}

/// The model that SKERRY_LIGHT_MODEL names, or else a house, at about 477,000 texels under a sun and a sky.
void bakeModel(benchmark::State& state)
{
    const TestProject project;
    const QString source = qEnvironmentVariable("SKERRY_LIGHT_MODEL");
    const QString asset = source.isEmpty() ? "kit/house.glb" : "assets/" + QFileInfo(source).fileName();
    if (!source.isEmpty())
        must(copyFile(source, project.path(asset)));
    project.write("levels/main.level.yaml", ("format: 1\nentities:\n  it: {model: {asset: " + asset +
                                             "}}\n  sun: {rotation: [-48, 35, 0], sun: {}}\n")
                                                .toUtf8());
    const PlayableLevel level = project.playable();
    LightScene scene(level.level, level.stage);
    Progress progress;
    for (int go = 0; go < 5; ++go) {
        MeshTrees trees;
        const int texels = must(LightBaker::begin(scene, BakeQuality::Draft, nullptr, trees, progress))->texelsTraced();
        scene.settings.texelDensity *= std::sqrt(480000.0F / static_cast<float>(texels));
    }

    std::unique_ptr<LightBaker> baker;
    std::shared_ptr<const LightBake> bake;
    for ([[maybe_unused]] const auto iteration : state) {
        MeshTrees trees;
        baker = must(LightBaker::begin(scene, BakeQuality::Draft, nullptr, trees, progress));
        bake = must(baker->refine(BakeQuality::Draft, progress));
    }
    state.counters["texels"] = bake->texels;
    compareErrors(state, *baker, *bake, scene.daylight);
}

void bakeSample(benchmark::State& state)
{
    const PlayableLevel level = TestProject::copyOfSample("three-keys").playable();
    const auto quality = static_cast<BakeQuality>(state.range());
    Progress progress;
    for ([[maybe_unused]] const auto iteration : state) {
        MeshTrees trees;
        const auto baker =
            must(LightBaker::begin(LightScene(level.level, level.stage), quality, nullptr, trees, progress));
        state.counters["texels"] = must(baker->refine(quality, progress))->texels;
    }
}

/// From the edit to the light having followed it, with the editor's pause and the navmesh.
void moveProp(benchmark::State& state)
{
    const TestProject project = TestProject::copyOfSample("three-keys");
    const auto bench = must(Workbench::open(project.folder(), {}, testRegistry()));
    LightKeeper& keeper = LightKeeper::of(*bench);
    const auto settle = [&] {
        return QTest::qWaitFor([&] { return bench->isPrepared() && !keeper.isBusy(); }, 600000);
    };
    Transaction adding(bench->document(), "Add");
    adding.add(entityWith<LightSettings>());
    adding.commit();
    settle();
    const EntityId prop("fence1");
    for ([[maybe_unused]] const auto iteration : state) {
        Transaction move(bench->document(), "Move");
        must(move.set(prop, {}, "position",
                      bench->document().level().entities[prop].get<Placement>().position + glm::vec3(1, 0, 0)));
        move.commit();
        settle();
    }
    if (!keeper.shown() || keeper.isStale())
        state.SkipWithError("The light did not follow.");
}

BENCHMARK(bakeModel)->Name("light/model")->UseRealTime()->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(bakeSample)
    ->Name("light/sample")
    ->ArgName("quality")
    ->DenseRange(0, 3)
    ->UseRealTime()
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(moveProp)->Name("light/move")->UseRealTime()->Iterations(5)->Unit(benchmark::kSecond);

} // namespace

} // namespace skerry
