#include "editor/pipeline/AssetPreview.h"
#include "tests/support/AssetFixtures.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <benchmark/benchmark.h>

namespace skerry {

namespace {

/// A project with one OBJ file of about as many triangles as the benchmark's argument.
struct ImportScene {
    explicit ImportScene(const benchmark::State& state)
    {
        project.write(asset.path.text(),
                      gridObj(static_cast<int>(std::lround(std::sqrt(static_cast<double>(state.range()) / 2)))));
    }

    void load() const { TestAssets(project).load(asset.path.text()); }
    void clearCache(const QString& folder) const { QDir(project.path(".cache/" + folder)).removeRecursively(); }

    TestProject project;
    AssetReference asset{Model::kind, AssetPath("assets/grid.obj")};
};

/// The child process, the cache file and the collision tree.
void importModel(benchmark::State& state)
{
    const ImportScene scene(state);
    while (state.KeepRunning()) {
        scene.clearCache(Model::kind);
        scene.load();
    }
}

/// Assimp alone, in this process, with the same steps.
void importWithAssimp(benchmark::State& state)
{
    const ImportScene scene(state);
    while (state.KeepRunning()) {
        Assimp::Importer assimp;
        assimp.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 35);
        if (!assimp.ReadFile(scene.project.path(scene.asset.path.text()).toStdString(),
                             aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                                 aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices))
            state.SkipWithError(assimp.GetErrorString());
    }
}

void loadCachedModel(benchmark::State& state)
{
    const ImportScene scene(state);
    scene.load();
    while (state.KeepRunning())
        scene.load();
}

void drawThumbnail(benchmark::State& state)
{
    const ImportScene scene(state);
    scene.load();
    const TestAssets assets(scene.project);
    while (state.KeepRunning()) {
        scene.clearCache("preview");
        must(previewOf(scene.asset, assets.store, testRegistry(), assets.progress));
    }
}

void smallAndLargeModel(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(2'000)->Arg(200'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(importModel)->Name("import/ours")->Apply(smallAndLargeModel);
BENCHMARK(importWithAssimp)->Name("import/baseline")->Apply(smallAndLargeModel);
BENCHMARK(loadCachedModel)->Name("import/cached")->Apply(smallAndLargeModel);
BENCHMARK(drawThumbnail)->Name("import/thumbnail")->Apply(smallAndLargeModel);

} // namespace

} // namespace skerry
