#pragma once

#include "editor/document/Document.h"
#include "editor/document/JobQueue.h"
#include "editor/pipeline/AssetLoading.h"
#include "editor/pipeline/NavBaking.h"

#include <QTimer>

namespace skerry {

/// An open level, and all that is derived from it. Scenery follows each edit at once; imports, problems and the navmesh
/// follow in the background, so that Play finds everything ready.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// An empty level name opens the start level.
    static Result<std::unique_ptr<Workbench>> open(const QString& projectPath, const QString& levelName,
                                                   const EditorRegistry& registry);

    const EditorRegistry& registry() const { return m_registry; }
    const Project& project() const { return m_project; }
    const QString& levelName() const { return m_levelName; }
    const std::shared_ptr<AssetStore>& assets() const { return m_assets; }
    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    JobQueue& jobs() { return m_jobs; }

    /// As the editor shows it: through the lens, if there is one.
    const Stage& stage() const { return m_lens ? m_stageThroughLens : m_stage; }

    /// Changes how scenery is shown and picked, as cutting a building open does. Play and bakes never see it.
    using Lens = std::function<std::shared_ptr<const Scenery>(const EntityId&, std::shared_ptr<const Scenery>)>;
    void setLens(Lens lens);
    const Stage& markers() const { return m_markers; }
    const Problems& problems() const { return m_problems; }

    /// By their own flag or an ancestor's.
    const QSet<EntityId>& hidden() const { return m_hidden; }
    const QSet<EntityId>& locked() const { return m_locked; }

    Status saveProjectSettings(const Fields& settings);

    /// Follows a renamed asset in every level and prefab of the project, and in the undo history.
    Status replaceAssetPath(const AssetPath& from, const AssetPath& to);

    /// The latest bake, which may be stale or null.
    const std::shared_ptr<const NavMesh>& navMesh() const { return m_navMesh; }

    /// It has no navmesh if it failed.
    const NavBake& lastBake() const { return m_lastBake; }

    /// Whether nothing is stale. Errors in problems() may still keep the level from being played.
    bool isPrepared() const { return m_isPrepared; }

    /// Starts on whatever is stale, without waiting for a pause in the editing. Ends in preparationEnded().
    void prepare(Reload reload = Reload::Never, Rebake rebake = Rebake::Stale);

    /// The same, unless that is under way already.
    void hurry();

    /// Only while prepared.
    Result<PlayableLevel> playable() const;

    /// Brings up any dock of the main window. A subject, such as an asset's path, is for its panel to turn to.
    void showDock(const QString& name, const QString& subject = {});

Q_SIGNALS:
    /// For panels to emit: the viewport frames the region.
    void lookRequested(const skerry::Bounds& region);

    void dockRequested(const QString& name);

    /// After dockRequested(), by when the panel exists.
    void dockSubjectChosen(const QString& name, const QString& subject);
    void sceneryChanged();

    /// Before sceneryChanged(): which entities' scenery it is about.
    void entitiesRestaged(const skerry::EntityIds& ids);
    void problemsChanged();
    void navMeshBaked(const skerry::NavBake& bake);

    /// If the level is not prepared now, the work was cancelled.
    void preparationEnded();

private:
    /// The background's own level and stage, which it brings up to date from what has changed. If it shared ours, the
    /// next edit would have to copy them.
    struct Mirror {
        Level level;
        Stage stage;
    };

    Workbench(const Project& project, QString levelName, const LevelFile& file, const EditorRegistry& registry);

    void followEdit(const EntityIds& ids);
    void followAssets();
    void restage(EntityIds ids);
    void showRestaged(const EntityIds& ids);
    void finishDrafts(Rebake rebake);
    void followFlags(const EntityId& id);
    std::function<const Mirror&()> takeMirrorUpdate();
    void bake(Rebake rebake);
    void setProblems(const Problems& problems);

    /// Runs one step of the preparation. `done` is skipped if a later one has begun, or it is cancelled.
    template <typename Work, typename Done>
    void runStep(Work work, Done done);

    const EditorRegistry& m_registry;
    Project m_project;
    QString m_levelName;
    std::shared_ptr<AssetStore> m_assets;
    Document m_document;

    Stage m_stage;
    Lens m_lens;
    Stage m_stageThroughLens;
    Stage m_markers;
    int m_stagedAssets = -1;
    QSet<EntityId> m_hidden;
    QSet<EntityId> m_locked;
    std::shared_ptr<Mirror> m_mirror = std::make_shared<Mirror>();
    QSet<EntityId> m_unmirrored;
    std::shared_ptr<const NavMesh> m_navMesh;
    NavBake m_lastBake;
    Problems m_problems;

    bool m_isPrepared = false;
    Reload m_reload = Reload::Never;
    int m_attempt = 0;
    std::shared_ptr<Progress> m_step;
    QTimer m_pause;
    JobQueue m_jobs;
};

} // namespace skerry
