#include "editor/document/Workbench.h"

#include "editor/pipeline/Preparing.h"
#include "runtime/simulation/CharacterTraits.h"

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
    : m_registry(registry), m_levelName(std::move(levelName)),
      m_assets(std::make_shared<AssetStore>(project, registry.runtime.assetKinds)),
      m_document(file, registry.runtime.components)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    m_pause.callOnTimeout(this, [this] { prepare(); });
    connect(&m_document, &Document::entitiesChanged, this, &Workbench::followEdit);
    followAssets();
    prepare();
}

void Workbench::followEdit(const EntityIds& ids)
{
    for (const EntityId& id : m_document.withDescendants(ids)) {
        m_stage.update(id, m_document.level(), m_registry.runtime.scenery, *m_assets);
        m_markers.update(id, m_document.level(), m_registry.markers, *m_assets);
    }
    m_isPrepared = false;
    ++m_attempt;
    m_step->cancel();
    m_pause.start();
    Q_EMIT sceneryChanged();
}

void Workbench::followAssets()
{
    if (const int generation = m_assets->generation(); std::exchange(m_stagedAssets, generation) == generation)
        return;
    m_stage = Stage(m_document.level(), m_registry.runtime.scenery, *m_assets);
    m_markers = Stage(m_document.level(), m_registry.markers, *m_assets);
    Q_EMIT sceneryChanged();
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

    const auto examine = [level = m_document.level(), file = m_document.file(), assets = m_assets,
                          &registry = m_registry, wanted = m_reload](Progress& progress) {
        return loadAndExamine(level, file, *assets, registry, wanted, progress);
    };
    runStep(examine, [this, rebake](const Problems& problems) {
        m_reload = Reload::Never;
        followAssets();
        setProblems(problems);
        bake(rebake);
    });
}

void Workbench::hurry()
{
    if (m_step->isCancelled())
        prepare();
}

void Workbench::bake(Rebake rebake)
{
    const auto work = [level = m_document.level(), stage = m_stage, project = project(), name = m_levelName,
                       loaded = m_navMesh, rebake](Progress& progress) {
        return bakeCachedNavMesh(project, name, navPlanOf(level, stage), loaded, rebake, progress);
    };
    runStep(work, [this](const Result<NavBake>& baked) {
        m_isPrepared = true;
        if (!baked) {
            Problems problems = m_problems;
            problems.push_back({Severity::Error, {}, baked.error()});
            setProblems(problems);
        } else if (std::exchange(m_navMesh, baked->navMesh) != baked->navMesh) {
            Q_EMIT navMeshBaked(*baked);
        }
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
