#include "editor/ui/PlayController.h"

#include "editor/pipeline/GameLevels.h"
#include "editor/tools/Sketching.h"

#include <QPointer>
#include <QRandomGenerator>

namespace skerry {

PlayController::PlayController(Workbench& bench, Viewport& viewport, RenderWindow& window, Speakers& speakers)
    : m_bench(bench), m_viewport(viewport), m_window(window), m_speakers(speakers)
{
    connect(&bench, &Workbench::preparationEnded, this, [this] {
        if (!std::exchange(m_isWaiting, false))
            return;
        if (m_bench.isPrepared())
            start();
        Q_EMIT stateChanged();
    });
    connect(&viewport, &Viewport::clickedWhileWatching, this, &PlayController::pick);
    connect(&bench.document(), &Document::selectionChanged, this, [this] {
        if (m_live)
            m_live->select(m_bench.document().selection());
    });
}

PlayController::State PlayController::state() const
{
    if (m_game)
        return m_game->isPaused() ? State::Paused : State::Playing;
    return m_isWaiting ? State::Waiting : State::Editing;
}

void PlayController::play(const PlayRequest& request)
{
    if (state() != State::Editing)
        return;
    m_viewport.cancelDrag();
    m_request = request;
    m_isWaiting = !m_bench.isPrepared();
    if (m_isWaiting)
        m_bench.hurry();
    else
        start();
    Q_EMIT stateChanged();
    m_window.drawNow();
}

void PlayController::start()
{
    auto level = m_bench.playable();
    if (!level) {
        Q_EMIT refused(level.error());
        return;
    }
    // The open level is played as it is edited, saved or not.
    const LevelLoader loadLevel = [open = *level, assets = m_bench.assets(), project = m_bench.project(),
                                   &editor = m_bench.registry()](const SavedGame& game,
                                                                 Progress& progress) -> Result<PlayableLevel> {
        if (game.level != open.name)
            return prepareSavedLevel(project, game, editor, progress);
        loadSavedItems(game, *assets, editor, progress);
        return open;
    };
    if (m_request.kind == PlayRequest::Kind::FromHere)
        level->level = withPlayerAt(level->level, m_viewport.spotInView(), m_viewport.camera().camera().yaw);
    else if (m_request.kind == PlayRequest::Kind::Simulate)
        level->level = withoutPlayer(level->level);

    const RuntimeRegistry& registry = m_bench.registry().runtime;
    const uint64_t seed = m_request.start.seed > 0 ? m_request.start.seed : QRandomGenerator::global()->generate();
    auto session = m_request.replay ? std::make_unique<GameSession>(*level, registry, *m_request.replay, loadLevel)
                                    : std::make_unique<GameSession>(*level, registry, seed);
    m_viewport.setMode(Viewport::Mode::Off);
    m_game = std::make_unique<GameView>(std::move(session), m_window, m_speakers,
                                        GameSetup{m_bench.project(), loadLevel, Text::tr("Stop")});
    connect(m_game.get(), &GameView::pausedChanged, this, &PlayController::stateChanged);
    // Queued, since the game cannot be destroyed from inside its own handler.
    connect(m_game.get(), &GameView::leaveRequested, this, &PlayController::stop, Qt::QueuedConnection);
    connect(m_game.get(), &GameView::replayEnded, this, &PlayController::stop, Qt::QueuedConnection);

    m_live = m_bench.document().scratchCopy();
    connect(m_live.get(), &Document::entitiesChanged, this, &PlayController::sendTuning);
    connect(&m_live->history(), &QUndoStack::indexChanged, this, &PlayController::tuned, Qt::QueuedConnection);
    if (m_request.kind == PlayRequest::Kind::Simulate)
        watchFrom(std::nullopt);
    if (m_request.kind == PlayRequest::Kind::FromHere) {
        for (const Command& command : m_request.start.commands())
            m_game->send(command);
        m_game->tick();
    }
}

void PlayController::stop()
{
    m_isWaiting = false;
    if (!m_game) {
        Q_EMIT stateChanged();
        return;
    }
    const Answer report = m_game->session().report();
    const std::unique_ptr<Document> live = std::move(m_live);
    m_game.reset();
    m_sent.clear();
    m_selectedActor = ActorId::None;
    m_viewport.setMode(Viewport::Mode::Editing);
    Q_EMIT stateChanged();
    Q_EMIT ended(report, live->isModified() ? tunedProperties(m_bench.document().level(), live->level())
                                            : std::vector<TunedProperty>());
}

void PlayController::sendTuning(const EntityIds& ids)
{
    Level changed;
    std::vector<Command> commands;
    for (const EntityId& id : ids) {
        const Entity before = m_sent.value(id, m_bench.document().level().entities.value(id));
        std::ranges::move(tuningCommands(*m_live, id, before), std::back_inserter(commands));
        changed.entities.insert(id, m_live->level().entities.value(id));
    }
    m_sent.insert(changed.entities);

    // A property may now name an asset that the level has not needed yet.
    const auto load = [changed, assets = m_bench.assets(),
                       &registry = m_bench.registry()](Progress& progress) -> Status {
        Status status;
        gatherAssets(changed, registry.runtime, *assets, [&](const AssetUses& round) {
            for (const AssetReference& asset : round.keys()) {
                if (status && !assets->find(asset))
                    status = loadAsset(asset, *assets, registry, progress);
            }
        });
        return status;
    };
    m_bench.jobs().submit(load, [this, commands, game = QPointer(m_game.get())](const Status& loaded) {
        if (!loaded)
            Q_EMIT refused(loaded.error());
        const bool isInThisLevel = game && game->session().world().playable().name == m_bench.levelName();
        for (const Command& command : isInThisLevel ? commands : std::vector<Command>())
            game->send(command);
    });
}

void PlayController::watchFrom(const std::optional<Camera>& camera)
{
    if (camera)
        m_viewport.moveCamera([&](EditorCamera& own) { own.takeView(*camera); });
    m_viewport.setMode(Viewport::Mode::Watching);
    const auto decorate = [this](Frame& frame) {
        m_viewport.drawOverlays(frame);
        if (const Actor* actor = m_game->session().world().find(m_selectedActor)) {
            Guides ring;
            ring.addRadius({}, actor->position(), actor->body.shape.radius * 2);
            drawPolyline(frame, ring.lines.front(), activeColor, 0.25F);
        }
    };
    m_game->setSpectator({{[this] { return m_viewport.camera().camera(); }, decorate}});
}

void PlayController::setWatching(bool isWatching)
{
    const World& world = m_game->session().world();
    const Actor* selected = world.find(m_selectedActor);
    if (isWatching) {
        watchFrom(world.cameraBetweenTicks(1));
    } else if (world.player() || (selected && selected->isAlive())) {
        if (!world.player())
            m_game->send({"set_role", m_selectedActor, {}, "player"});
        m_viewport.setMode(Viewport::Mode::Off);
        m_game->setSpectator(std::nullopt);
    }
    Q_EMIT stateChanged();
}

void PlayController::selectActor(ActorId actor)
{
    m_selectedActor = actor;
    const World& world = m_game->session().world();
    if (const Actor* found = world.find(actor))
        m_bench.document().select({world.sourceOf(*found)});
    m_window.requestUpdate();
    Q_EMIT actorSelected();
}

void PlayController::pick(const Ray& ray)
{
    const World& world = m_game->session().world();
    const auto scenery = world.playable().stage.raycast(ray);
    float nearest = scenery ? scenery->distance : Camera::farPlane;
    ActorId picked = ActorId::None;
    for (const Actor& actor : world.actors()) {
        const auto span = Bounds{actor.position(), actor.position() + up * actor.body.shape.height}
                              .grown(actor.body.shape.radius)
                              .span(ray);
        if (span && span->first < nearest && !actor.isDormant) {
            nearest = span->first;
            picked = actor.id;
        }
    }
    const auto marker = m_bench.markers().raycast(ray);
    if (picked == ActorId::None)
        m_bench.document().select(
            {marker && marker->distance < nearest ? marker->entity : scenery.value_or(SurfaceHit()).entity});
    selectActor(picked);
}

} // namespace skerry
