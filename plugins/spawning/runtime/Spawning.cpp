#include "plugins/spawning/runtime/Spawning.h"

#include "runtime/navigation/NavQuery.h"
#include "runtime/simulation/Spawns.h"

namespace skerry {

namespace {

/// A large batch is spread over ticks.
constexpr int triesPerTick = 16;

bool isInPlayersFace(const World& world, const SpawnSource& settings, glm::vec3 spot)
{
    const Actor* player = world.player();
    if (!player)
        return false;
    const float distance = glm::distance(spot, player->position());
    if (distance < settings.playerDistance || distance >= settings.unseenDistance)
        return distance < settings.playerDistance;
    const bool isAhead =
        glm::dot(directionOf(flattened(spot - player->position())), forwardOf(world.camera().yaw)) > 0.5F;
    return isAhead && world.collision().isClearBetween(player->chest(), spot + up, Block::Sight);
}

bool isSpent(const SpawnSource& settings, const SpawnProgress& progress)
{
    return settings.total > 0 && progress.spawned >= settings.total;
}

} // namespace

Spawning::Spawning(World& world)
{
    for (const auto& placed : world.level().all<SpawnSource>()) {
        m_sources.push_back({placed.id, world.addTraits(placed)});
        mutableState().push_back({placed.component.isRunning});
    }
    Spawning::readLevel(world);
}

void Spawning::readLevel(const World& world)
{
    auto source = m_sources.begin();
    for (const auto& placed : world.level().all<SpawnSource>()) {
        source->settings = placed.component;
        source->position = placed.position();
        ++source;
    }
}

void Spawning::setRunning(const EntityId& entity, bool isRunning)
{
    if (const auto source = std::ranges::find(m_sources, entity, &Source::entity); source != m_sources.end())
        mutableState()[source - m_sources.begin()].isRunning = isRunning;
}

bool Spawning::spawnOne(World& world, const Source& source, SpawnProgress& progress, bool isHeard)
{
    const SpawnSource& settings = source.settings;
    const auto traits = settings.spawnTable.isEmpty()
                            ? source.traits
                            : drawTraits(world, settings.spawnTable, source.entity, typeOf<SpawnSource>().name);
    if (!traits)
        return false;
    // The navmesh also covers roofs and the insides of closed houses, from where there is no way to the source.
    const NavQuery& query = world.paths(world.playable().navMesh->sizeFor(world.traitsOf(*traits).height)).query();
    const glm::vec3 middle = world.collision().unbury(source.position);
    const NavSpot spot = query.randomSpot(query.nearest(middle), middle, settings.radius, world.random());
    if (!spot || isInPlayersFace(world, settings, spot.point))
        return false;

    const Actor& actor = world.addActor(*traits, spot.point, world.random().between(-pi, pi));
    progress.alive.push_back(actor.id);
    ++progress.spawned;
    --progress.owed;
    world.announce({.name = events::appeared,
                    .actor = actor.id,
                    .position = actor.chest(),
                    .sound = isHeard ? settings.spawnSound : AssetPath(),
                    .entity = source.entity});
    return true;
}

void Spawning::advance(World& world, const Source& source, SpawnProgress& progress)
{
    const SpawnSource& settings = source.settings;
    const auto hasRoom = [&] { return std::ssize(progress.alive) < settings.maxAlive && !isSpent(settings, progress); };
    const bool isByWave = settings.growth == Growth::Wave;
    ++progress.ticksRunning;
    if (progress.owed == 0 && hasRoom() && (!isByWave || progress.alive.empty()) && --progress.ticksToNext <= 0) {
        const float minutes = static_cast<float>(progress.ticksRunning) * tickSeconds / 60;
        const SpawnPace pace = settings.paceAt(isByWave ? static_cast<float>(progress.batches) : minutes);
        progress.owed = pace.batch;
        progress.ticksToNext = ticksIn(pace.interval);
        ++progress.batches;
        if (isByWave)
            world.announce(
                {.name = events::waveStarted, .amount = static_cast<float>(progress.batches), .entity = source.entity});
    }

    const int before = progress.spawned;
    for (int tries = std::min(progress.owed, triesPerTick); tries > 0 && hasRoom(); --tries)
        spawnOne(world, source, progress, progress.spawned == before);
    // A wave is owed until it has all come; a batch takes what room there is.
    if (!isByWave && !hasRoom())
        progress.owed = 0;
}

void Spawning::tick(World& world)
{
    for (size_t i = 0; i < m_sources.size() && world.outcome() == Outcome::Playing; ++i) {
        const Source& source = m_sources[i];
        SpawnProgress& progress = mutableState()[i];
        // Both are in id order, so the search for each goes on from the one before.
        const Actor* next = world.actors().data();
        const Actor* end = next + world.actors().size();
        std::erase_if(progress.alive, [&](ActorId id) {
            if (next != end && next->id < id)
                ++next;
            if (next != end && next->id < id)
                next = std::ranges::lower_bound(next, end, id, {}, &Actor::id);
            return next == end || next->id != id || next->health <= 0;
        });

        if (progress.isRunning && world.isEnabled(source.entity))
            advance(world, source, progress);
        if (isSpent(source.settings, progress) && progress.alive.empty() && !std::exchange(progress.isCleared, true))
            world.announce({.name = events::spawnerCleared, .position = source.position, .entity = source.entity});
    }
}

QJsonObject Spawning::progress(const World& /*world*/) const
{
    QJsonObject json;
    for (size_t i = 0; i < m_sources.size(); ++i) {
        // Those that are alive are not saved, so they count as still to come.
        const SpawnProgress& now = state()[i];
        const auto alive = static_cast<int>(now.alive.size());
        json.insert(m_sources[i].entity.text(),
                    QJsonObject{{"running", now.isRunning},
                                {"cleared", now.isCleared},
                                {"seconds", static_cast<float>(now.ticksRunning) * tickSeconds},
                                {"batches", now.batches},
                                {"owed", now.owed + alive},
                                {"spawned", now.spawned - alive}});
    }
    return json;
}

bool Spawning::resume(World& /*world*/, const QJsonObject& progress)
{
    for (size_t i = 0; i < m_sources.size(); ++i) {
        const QJsonObject saved = progress[m_sources[i].entity.text()].toObject();
        if (saved.isEmpty())
            continue;
        const auto count = [&](const char* key) { return std::clamp(saved[key].toInt(), 0, 1000000); };
        const auto seconds = static_cast<float>(std::clamp(saved["seconds"].toDouble(), 0.0, 1e7));
        mutableState()[i] = {saved["running"].toBool(), saved["cleared"].toBool(),
                             ticksIn(seconds),          ticksIn(m_sources[i].settings.interval),
                             count("batches"),          count("owed"),
                             count("spawned")};
    }
    return true;
}

} // namespace skerry
