#include "editor/pipeline/Preparing.h"

#include "runtime/navigation/NavPlan.h"
#include "runtime/scene/FieldsYaml.h"
#include "runtime/scene/Prefabs.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

/// Whether a problem that was found on reading the file has outlived the edits since.
bool stillHolds(const Problem& problem, const Level& level)
{
    const Entity entity = level.entities.value(problem.entity);
    if (problem.entity.isEmpty())
        return true;
    if (problem.code == unknownKeyCode)
        return entity != withoutUnknownKey(entity, problem.subject);
    return level.entities.contains(problem.entity) && (problem.severity != Severity::Error || entity.has<PrefabLink>());
}

void removeUnknownKey(Fields& fields, const QString& key)
{
    if (std::holds_alternative<UnknownValue>(fields.value(key)))
        fields.remove(key);
    for (Value& value : fields) {
        for (Row& row : std::holds_alternative<Rows>(value) ? std::span(std::get<Rows>(value)) : std::span<Row>())
            removeUnknownKey(row.fields, key);
    }
}

} // namespace

Entity withoutUnknownKey(Entity entity, const QString& key)
{
    removeUnknownKey(entity.placement, key);
    for (Fields& fields : entity.components)
        removeUnknownKey(fields, key);
    return entity;
}

Result<PreparedLevel> prepareLevel(const Project& project, const QString& levelName, const EditorRegistry& registry,
                                   Progress& progress, Rebake rebake)
{
    SKERRY_TRY(name, project.findLevel(levelName));
    SKERRY_TRY(file, LevelFile::load(project.levelPath(name), registry.runtime.components));
    const Level level = withPlayer(file.level());
    const auto assets = std::make_shared<AssetStore>(project, registry.runtime.assetKinds);

    Problems problems = loadAndExamine(file.level(), file, *assets, registry, Reload::Never, progress);
    SKERRY_CHECK(progress.check());
    SKERRY_CHECK(firstError(problems));

    const Stage stage(level, registry.runtime.scenery, *assets);
    SKERRY_TRY(bake, bakeCachedNavMesh(project, name, navPlanOf(withArchetypes(level, *assets), stage), nullptr, rebake,
                                       progress));
    for (Problem problem : bake.problems) {
        problem.error = file.errorAt(problem.error.message, problem.entity);
        problems.push_back(problem);
    }
    return PreparedLevel{file, {name, level, stage, bake.navMesh, assets}, bake, problems};
}

Problems loadAndExamine(const Level& level, const LevelFile& file, AssetStore& store, const EditorRegistry& registry,
                        Reload reload, Progress& progress)
{
    Problems problems = loadAssets(withPlayer(level), file, store, registry, reload, progress);
    const auto add = [&](Problems found) {
        for (Problem& problem : found) {
            problem.error = file.errorAt(problem.error.message, problem.entity);
            problems.push_back(problem);
        }
    };
    const Level played = withArchetypes(level, store);
    for (const auto& validate : registry.validators)
        add(validate(played, registry));
    for (const auto& validate : registry.assetValidators)
        add(validate(played, store, registry));
    std::ranges::copy(store.project().warnings(), std::back_inserter(problems));
    std::ranges::copy_if(file.warnings(), std::back_inserter(problems),
                         [&](const Problem& warning) { return stillHolds(warning, level); });
    return problems;
}

} // namespace skerry
