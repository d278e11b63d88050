#pragma once

#include "editor/document/Workbench.h"
#include "plugins/lighting/editor/RayScene.h"
#include "plugins/lighting/runtime/LevelLight.h"

#include <QElapsedTimer>
#include <QThreadPool>

namespace skerry::light {

/// Keeps an open level's light in step with it, on threads of its own, so that neither editing nor Play ever waits.
class LightKeeper : public QObject {
public:
    /// Made on first asking, and owned by the workbench.
    static LightKeeper& of(Workbench& bench);
    ~LightKeeper() override;

    /// The user's choice: whether levels with a `lighting` component bake by themselves.
    static bool isAutomatic();
    void setAutomatic(bool isOn);

    /// Bakes the whole level, and shows each quality on the way.
    void bake(BakeQuality quality);

    /// Goes back to the light from before the bake.
    void cancel();

    /// Null if there is none.
    std::shared_ptr<const LightBake> shown() const { return m_shown ? m_shown->bake() : nullptr; }
    bool isStale() const { return m_shown && m_shown->bake()->key != m_sceneKey; }
    bool isBaking() const { return m_job && m_job->isTracing; }
    bool isBusy() const { return m_job || m_isDue; }

    /// While baking. The seconds are unknown at first.
    double shareDone() const;
    std::optional<double> secondsLeft() const;

    /// A few words, or the cause of a failure.
    QString status() const;

private:
    struct Job {
        Progress progress;
        std::atomic<bool> isTracing = false;
        std::atomic<double> shareBefore = 0; ///< Of the whole work, before and after the quality under way.
        std::atomic<double> shareAfter = 0;
        QElapsedTimer clock;
    };

    struct Order {
        std::optional<PlayableLevel> level;
        std::shared_ptr<const LevelLight> settled;
        std::optional<BakeQuality> asked;
        bool mayBake = false;
    };

    explicit LightKeeper(Workbench& bench);

    void follow();
    void stop();
    void show(const std::shared_ptr<const LevelLight>& light);
    Status work(Order order, const std::shared_ptr<Job>& job);
    void post(const std::shared_ptr<Job>& job, const std::function<void()>& then);

    Workbench& m_bench;
    std::shared_ptr<const LevelLight> m_shown;
    std::shared_ptr<const LevelLight> m_settled; ///< The latest that was finished.
    Hash m_sceneKey{};
    std::optional<BakeQuality> m_asked;
    bool m_isDue = true;
    bool m_hasLookedInCache = false;
    QString m_failure;
    std::shared_ptr<Job> m_job;
    std::optional<MeshTrees> m_trees; ///< Only the pool's thread touches it.
    QThreadPool m_pool;
};

} // namespace skerry::light
