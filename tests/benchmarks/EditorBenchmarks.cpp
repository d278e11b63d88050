#include "editor/document/SelectionEditing.h"
#include "editor/tools/GizmoDrag.h"
#include "runtime/core/Random.h"
#include "tests/support/EditorDriver.h"

#include <benchmark/benchmark.h>

// All of these run in the real main window, with every dock listening. Drawing the next frame is not part of an edit.

namespace skerry {

namespace {

/// Named, turned and scaled props, one for every 9 m², in the editor's own layout.
const TestProject& fieldOf(int64_t count)
{
    static std::map<int64_t, TestProject> projects;
    const auto [entry, isNew] = projects.try_emplace(count);
    if (!isNew)
        return entry->second;
    Level level;
    Random random(1);
    const float radius = std::sqrt(static_cast<float>(count) * 9 / pi);
    for (int i = 0; i < count; ++i) {
        level.entities[EntityId(QString("e%1").arg(random.next() % 1000000000000ULL))] = {
            {{"name", QString("Crate %1").arg(i)},
             {"position", glm::round(random.inDisc(radius) * 10.0F) / 10.0F},
             {"rotation", glm::vec3(0, random.below(360), 0)}},
            {{"model", {{"asset", QString("assets/cube.obj")}}}}};
    }
    entry->second.write("levels/main.level.yaml", LevelText::write(level, testRegistry().runtime.components));
    entry->second.playable();
    return entry->second;
}

template <void (*Run)(benchmark::State&, const TestProject&)>
void withField(benchmark::State& state)
{
    if (findGraphicsDriver())
        Run(state, fieldOf(state.range()));
    else
        state.SkipWithError("This needs a display: run it under tests/with-display.");
}

/// Until the level is on screen with its models.
void openLevel(benchmark::State& state, const TestProject& project)
{
    const TestProject empty;
    EditorDriver editor(empty.folder());
    for ([[maybe_unused]] const auto iteration : state) {
        editor.window().openProject(project.folder());
        const EntityId any = editor.document().level().entities.firstKey();
        while (editor.level().bench->stage().boundsOf(any).isEmpty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        editor.viewport().drawNow();
        state.PauseTiming();
        editor.window().openProject(empty.folder());
        state.ResumeTiming();
    }
}

void editAndUndo(benchmark::State& state, const TestProject& project)
{
    EditorDriver editor(project.folder());
    Document& document = editor.document();
    const EntityIds ids = document.level().entities.keys();
    Random random(2);
    bool isUndo = false;
    for ([[maybe_unused]] const auto iteration : state) {
        if (std::exchange(isUndo, !isUndo))
            document.history().undo();
        else
            must(SelectionEditor().set(document, {ids[random.below(static_cast<int>(ids.size()))]}, {}, "position",
                                       random.inDisc(99), false));
    }
}

void pickEntity(benchmark::State& state, const TestProject& project)
{
    EditorDriver editor(project.folder());
    const Viewport& viewport = editor.level().viewport;
    Random random(3);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(viewport.display().pick(
            viewport.view(), viewport.view().size * glm::vec2(random.between(0, 1), random.between(0, 1))));
}

void moveThousand(benchmark::State& state, const TestProject& project)
{
    EditorDriver editor(project.folder());
    editor.document().select(editor.document().level().entities.keys().first(1000));
    editor.level().viewport.frameSelection();
    const Viewport& viewport = editor.level().viewport;
    Pointer pointer{viewport.view(), viewport.view().size / 2.0F};
    GizmoDrag drag(*editor.level().bench, editor.window().toolSettings(), viewport.selectTool().gizmo().value(),
                   {GizmoPart::Kind::Axis, 0}, pointer);
    for ([[maybe_unused]] const auto iteration : state) {
        pointer.pixel.x += 1;
        drag.drag(pointer);
    }
}

void sizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(10'000)->Arg(100'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(withField<openLevel>)->Name("editor/open")->Apply(sizes)->Iterations(3);
BENCHMARK(withField<editAndUndo>)->Name("editor/edit_or_undo")->Apply(sizes)->Iterations(2000);
BENCHMARK(withField<pickEntity>)->Name("editor/pick")->Apply(sizes)->Iterations(5000);
BENCHMARK(withField<moveThousand>)->Name("editor/move_1000")->Apply(sizes)->Iterations(100);

} // namespace

} // namespace skerry
