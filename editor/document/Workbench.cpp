#include "editor/document/Workbench.h"

#include "editor/pipeline/Preparing.h"
#include "runtime/navigation/NavPlan.h"
#include "runtime/scene/ProjectSettings.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

Result<std::unique_ptr<Workbench>> Workbench::open(const QString& projectPath, const QString& levelName,
                                                   const EditorRegistry& registry)
{
    SKERRY_TRY(project, Project::open(projectPath));
    SKERRY_TRY(name, project.findLevel(levelName));
    SKERRY_TRY(file, LevelFile::load(project.levelPath(name), registry.runtime.components));
    return std::unique_ptr<Workbench>(new Workbench(project, name, file, registry));
}

Workbench::Workbench(const Project& project, QString levelName, const LevelFile& file, const EditorRegistry& registry)
    : m_registry(registry), m_project(project), m_levelName(std::move(levelName)),
      m_assets(std::make_shared<AssetStore>(project, registry.runtime.assetKinds)),
      m_document(file, registry.runtime.components)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    m_pause.callOnTimeout(this, [this] { prepare(); });
    connect(&m_document, &Document::entitiesChanged, this, &Workbench::followEdit);
    m_document.beforeCommit = [this](const EntityStates& before, Transaction& transaction) {
        for (const auto& follow : m_registry.commitFollowers)
            follow(before, m_document.level(), transaction);
    };
    m_mirror->level = file.level();
    for (const auto& [id, entity] : file.level().entities.asKeyValueRange()) {
        if (entity.placement.contains("hidden") || entity.placement.contains("locked")) {
            for (const EntityId& affected : m_document.withDescendants({id}))
                followFlags(affected);
        }
    }
    prepare();
}

Status Workbench::saveProjectSettings(const Fields& settings)
{
    SKERRY_TRY(saved, m_project.saveSettings(settings));
    m_project = saved;
    prepare();
    return {};
}

Status Workbench::replaceAssetPath(const AssetPath& from, const AssetPath& to)
{
    SKERRY_CHECK(m_document.replaceAssetPath(m_project.levelAndPrefabFiles(), from, to));
    Fields settings = m_project.settings();
    typeOf<ProjectSettings>().visitTexts(settings, PropertyKind::Asset, [&](const Property&, QString& path) {
        path = path == from.text() ? to.text() : path;
    });
    return settings == m_project.settings() ? Status() : saveProjectSettings(settings);
}

void Workbench::followFlags(const EntityId& id)
{
    m_hidden.remove(id);
    m_locked.remove(id);
    const Entities& entities = m_document.level().entities;
    for (auto entity = entities.find(id); entity != entities.end(); entity = entities.find(entity->parent())) {
        if (entity->placement.value(QStringLiteral("hidden")) == Value(true))
            m_hidden.insert(id);
        if (entity->placement.value(QStringLiteral("locked")) == Value(true))
            m_locked.insert(id);
    }
}

/// The result is for one job to call, before anything else. Jobs run in order, cancelled or not.
std::function<const Workbench::Mirror&()> Workbench::takeMirrorUpdate()
{
    const Entities& entities = m_document.level().entities;
    std::vector<std::tuple<EntityId, std::optional<Entity>, Stage::Pieces>> changes;
    for (const EntityId& id : std::exchange(m_unmirrored, {}))
        changes.emplace_back(id, entities.contains(id) ? std::optional(entities[id]) : std::nullopt,
                             m_stage.piecesOf(id));
    return [mirror = m_mirror, changes = std::move(changes)]() -> const Mirror& {
        for (const auto& [id, entity, pieces] : changes) {
            if (entity)
                mirror->level.entities.insert(id, *entity);
            else
                mirror->level.entities.remove(id);
            mirror->stage.setPieces(id, pieces);
        }
        return *mirror;
    };
}

void Workbench::followEdit(const EntityIds& ids)
{
    const EntityIds affected = m_document.withDescendants(ids);
    for (const EntityId& id : affected)
        followFlags(id);
    m_isPrepared = false;
    ++m_attempt;
    m_step->cancel();
    m_pause.start();
    restage(affected);
}

void Workbench::restage(EntityIds ids)
{
    EntityIds followers;
    for (const EntityId& id : ids) {
        followers += m_stage.update(id, m_document.level(), m_registry.runtime.scenery, *m_assets, Drafts::Allowed);
        m_markers.update(id, m_document.level(), m_registry.markers, *m_assets);
    }
    showRestaged(ids += followers);
}

void Workbench::showRestaged(const EntityIds& ids)
{
    for (const EntityId& id : ids) {
        m_unmirrored.insert(id);
        if (!m_lens)
            continue;
        Stage::Pieces pieces = m_stage.piecesOf(id);
        for (auto& scenery : pieces)
            scenery = m_lens(id, scenery);
        m_stageThroughLens.setPieces(id, pieces);
    }
    Q_EMIT entitiesRestaged(ids);
    Q_EMIT sceneryChanged();
}

void Workbench::setLens(Lens lens)
{
    m_lens = std::move(lens);
    m_stageThroughLens = {};
    showRestaged(m_document.level().entities.keys());
}

void Workbench::followAssets()
{
    if (const int generation = m_assets->generation(); std::exchange(m_stagedAssets, generation) == generation)
        return;
    restage(m_document.level().entities.keys());
}

template <typename Work, typename Done>
void Workbench::runStep(Work work, Done done)
{
    m_step = m_jobs.submit(std::move(work), [this, done, attempt = m_attempt](const auto& result) {
        if (attempt != m_attempt)
            return;
        if (m_step->isCancelled())
            Q_EMIT preparationEnded();
        else
            done(result);
    });
}

void Workbench::prepare(Reload reload, Rebake rebake)
{
    m_pause.stop();
    m_isPrepared = false;
    m_reload = std::max(m_reload, reload);
    ++m_attempt;
    if (m_step)
        m_step->cancel();

    const auto examine = [mirror = takeMirrorUpdate(), file = m_document.file(), assets = m_assets,
                          &registry = m_registry, wanted = m_reload](Progress& progress) {
        return loadAndExamine(mirror().level, file, *assets, registry, wanted, progress);
    };
    runStep(examine, [this, rebake](const Problems& problems) {
        m_reload = Reload::Never;
        followAssets();
        setProblems(problems);
        finishDrafts(rebake);
    });
}

void Workbench::finishDrafts(Rebake rebake)
{
    QMap<EntityId, Stage::Pieces> drafted;
    for (const EntityId& id : m_stage.drafted())
        drafted.insert(id, m_stage.piecesOf(id));
    if (drafted.isEmpty()) {
        bake(rebake);
        return;
    }
    const auto work = [drafted](Progress& progress) {
        auto finished = drafted;
        for (Stage::Pieces& pieces : finished) {
            for (auto& scenery : pieces) {
                if (const auto made = scenery->finish(progress))
                    scenery = made;
            }
        }
        return finished;
    };
    runStep(work, [this, rebake](const QMap<EntityId, Stage::Pieces>& finished) {
        for (const auto& [id, pieces] : finished.asKeyValueRange())
            m_stage.setPieces(id, pieces);
        showRestaged(finished.keys());
        bake(rebake);
    });
}

void Workbench::showDock(const QString& name, const QString& subject)
{
    Q_EMIT dockRequested(name);
    if (!subject.isEmpty())
        Q_EMIT dockSubjectChosen(name, subject);
}

void Workbench::hurry()
{
    if (m_step->isCancelled())
        prepare();
}

void Workbench::bake(Rebake rebake)
{
    const auto work = [update = takeMirrorUpdate(), project = project(), name = m_levelName, loaded = m_navMesh,
                       assets = m_assets, rebake](Progress& progress) {
        const Mirror& mirror = update();
        return bakeCachedNavMesh(project, name, navPlanOf(withArchetypes(mirror.level, *assets), mirror.stage), loaded,
                                 rebake, progress);
    };
    runStep(work, [this](const Result<NavBake>& baked) {
        m_isPrepared = true;
        Problems problems = m_problems;
        std::ranges::copy(baked ? baked->problems : Problems{{Severity::Error, {}, baked.error()}},
                          std::back_inserter(problems));
        setProblems(problems);
        m_lastBake = baked ? *baked : NavBake();
        if (baked && std::exchange(m_navMesh, baked->navMesh) != baked->navMesh)
            Q_EMIT navMeshBaked(*baked);
        Q_EMIT preparationEnded();
    });
}

void Workbench::setProblems(const Problems& problems)
{
    if (std::exchange(m_problems, problems) != problems)
        Q_EMIT problemsChanged();
}

Result<PlayableLevel> Workbench::playable() const
{
    SKERRY_CHECK(firstError(m_problems));
    return PlayableLevel{m_levelName, withPlayer(m_document.level()), m_stage, m_navMesh, m_assets};
}

} // namespace skerry
