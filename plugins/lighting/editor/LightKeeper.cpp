#include "plugins/lighting/editor/LightKeeper.h"

#include "plugins/lighting/editor/LightBaker.h"
#include "plugins/lighting/editor/LightCommands.h"

#include <QSettings>

#include <tbb/task_arena.h>

namespace skerry::light {

namespace {

constexpr auto keeperName = "light keeper";
constexpr auto automaticKey = "light/automatic";

} // namespace

LightKeeper& LightKeeper::of(Workbench& bench)
{
    auto* keeper = bench.findChild<QObject*>(keeperName, Qt::FindDirectChildrenOnly);
    return keeper ? static_cast<LightKeeper&>(*keeper) : *new LightKeeper(bench);
}

LightKeeper::LightKeeper(Workbench& bench) : QObject(&bench), m_bench(bench)
{
    setObjectName(keeperName);
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
    connect(&bench, &Workbench::preparationEnded, this, &LightKeeper::follow);
    connect(&bench, &Workbench::entitiesRestaged, this, [this] { m_isDue = true; });
    follow();
}

LightKeeper::~LightKeeper()
{
    stop();
    m_pool.waitForDone();
}

bool LightKeeper::isAutomatic()
{
    return QSettings().value(automaticKey, true).toBool();
}

void LightKeeper::setAutomatic(bool isOn)
{
    QSettings().setValue(automaticKey, isOn);
    m_isDue = true;
    follow();
}

void LightKeeper::bake(BakeQuality quality)
{
    stop();
    m_asked = quality;
    m_isDue = true;
    follow();
}

void LightKeeper::cancel()
{
    stop();
    m_asked.reset();
    m_isDue = false;
    show(m_settled);
}

void LightKeeper::stop()
{
    if (const auto job = std::exchange(m_job, nullptr))
        job->progress.cancel();
}

void LightKeeper::follow()
{
    // A bake that was asked for runs to its end; what was edited meanwhile follows.
    if (!m_isDue || !m_bench.isPrepared() || (m_job && m_asked && m_job->isTracing))
        return;
    m_isDue = false;
    const auto level = m_bench.playable();
    if (!level)
        return;
    const bool mayBake = isAutomatic() && std::ranges::any_of(level->level.entities, &Entity::has<LightSettings>);
    if (std::exchange(m_hasLookedInCache, true) && !mayBake && !m_settled && !m_asked)
        return;
    stop();
    m_failure.clear();
    m_job = std::make_shared<Job>();
    m_job->clock.start();
    m_pool.start([this, job = m_job, order = Order{*level, m_settled, m_asked, mayBake}]() mutable {
        // What nobody asked for leaves a core to the editor, if there are enough to spare one.
        const int cores = tbb::this_task_arena::max_concurrency();
        tbb::task_arena arena(order.asked || cores <= 2 ? cores : cores - 1, 1, tbb::task_arena::priority::low);
        Status status;
        arena.execute([&] { status = work(std::move(order), job); });
        post(job, [this, status] {
            m_failure = status ? QString() : status.error().toString();
            m_job.reset();
            m_asked.reset();
            follow();
        });
    });
}

Status LightKeeper::work(Order order, const std::shared_ptr<Job>& job)
{
    const Project project = order.level->assets->project();
    const QString name = order.level->name;
    const auto earlier = order.settled ? order.settled->bake() : LightBake::load(project, name);
    if (!earlier && !order.mayBake && !order.asked)
        return {};
    const LightScene scene(order.level->level, order.level->stage);
    // Or the editor's next edit would have to copy it.
    order.level.reset();

    std::shared_ptr<const LevelLight> latest = order.settled;
    const auto publish = [&](const std::shared_ptr<const LightBake>& bake, bool isSettled) {
        if (bake)
            latest = std::make_shared<const LevelLight>(bake, scene, latest.get());
        post(job, [this, light = latest, isSettled, key = scene.key] {
            m_sceneKey = key;
            if (isSettled)
                m_settled = light;
            show(light);
        });
    };
    publish(earlier, true);
    if (!order.asked && (!order.mayBake || (earlier && earlier->key == scene.key)))
        return {};

    job->isTracing = true;
    MeshTrees& trees = m_trees ? *m_trees : m_trees.emplace();
    const bool isLocal = !order.asked && !Changes(scene, earlier.get()).isEverywhere();
    if (!isLocal && (!earlier || earlier->key != scene.key)) {
        SKERRY_TRY(sketcher, LightBaker::begin(scene, BakeQuality::Preview, nullptr, trees, job->progress));
        SKERRY_TRY(sketch, sketcher->refine(BakeQuality::Preview, job->progress));
        publish(sketch, false);
    }
    const BakeQuality goal = order.asked.value_or(isLocal ? earlier->quality : BakeQuality::Draft);
    SKERRY_TRY(baker, LightBaker::begin(scene, goal, isLocal ? earlier.get() : nullptr, trees, job->progress));
    for (const BakeQuality quality : {BakeQuality::Draft, BakeQuality::Medium, BakeQuality::Final}) {
        job->shareBefore = job->shareAfter.exchange(static_cast<double>(samplesFor(quality)) / samplesFor(goal));
        SKERRY_TRY(bake, baker->refine(quality, job->progress));
        publish(bake, quality == goal);
        if (quality == goal)
            return saveBake(*bake, project, name);
    }
    return {};
}

void LightKeeper::post(const std::shared_ptr<Job>& job, const std::function<void()>& then)
{
    QMetaObject::invokeMethod(
        this,
        [this, job, then] {
            if (job == m_job)
                then();
        },
        Qt::QueuedConnection);
}

void LightKeeper::show(const std::shared_ptr<const LevelLight>& light)
{
    if (std::exchange(m_shown, light) == light)
        return;
    m_bench.assets()->light().set(light);
    Q_EMIT m_bench.sceneryChanged();
}

double LightKeeper::shareDone() const
{
    const Progress::State state = m_job->progress.state();
    return glm::mix(m_job->shareBefore.load(), m_job->shareAfter.load(),
                    state.total > 0 ? static_cast<double>(state.done) / state.total : 0);
}

std::optional<double> LightKeeper::secondsLeft() const
{
    const double share = shareDone();
    return share < 0.03 ? std::nullopt
                        : std::optional(static_cast<double>(m_job->clock.elapsed()) / 1000 * (1 - share) / share);
}

QString LightKeeper::status() const
{
    if (isBaking())
        return Text::tr("Baking light: %1%").arg(static_cast<int>(100 * shareDone()));
    if (!m_failure.isEmpty())
        return m_failure;
    if (!m_shown)
        return Text::tr("Light is not baked");
    if (isStale())
        return Text::tr("Light is stale");
    const std::array texts{Text::tr("Preview light"), Text::tr("Draft light"), Text::tr("Medium light"),
                           Text::tr("Final light")};
    return texts.at(static_cast<size_t>(shown()->quality));
}

} // namespace skerry::light
