#include "plugins/spawning/runtime/Spawning.h"

namespace skerry {

Spawning::Spawning(World& world)
{
    for (const auto& placed : world.level().all<SpawnSource>())
        m_sources.push_back({{}, world.addTraits(placed), {}});
    mutableState().resize(m_sources.size());
    Spawning::readLevel(world);
}

void Spawning::readLevel(const World& world)
{
    auto source = m_sources.begin();
    for (const auto& placed : world.level().all<SpawnSource>()) {
        source->settings = placed.component;
        source->position = world.collision().unbury(placed.position());
        ++source;
    }
}

std::optional<glm::vec3> Spawning::findSpot(World& world, const Source& source)
{
    const auto spot = world.paths().nearestPoint(source.position + world.random().inDisc(source.settings.radius));
    constexpr float playersRoom = 3;
    if (!spot || (world.player() && glm::distance(*spot, world.player()->position()) < playersRoom))
        return std::nullopt;
    // The navmesh also covers roofs and the insides of closed houses, from where there is no way to the source.
    const Path way = world.paths().findPath(source.position, *spot);
    return way.isComplete || way.ranOutOfNodes ? spot : std::nullopt;
}

void Spawning::tick(World& world)
{
    for (size_t i = 0; i < m_sources.size() && world.outcome() == Outcome::Playing; ++i) {
        const SpawnSource& settings = m_sources[i].settings;
        SpawnProgress& progress = mutableState()[i];
        std::erase_if(progress.alive, [&](ActorId id) { return !world.find(id) || world.find(id)->health <= 0; });
        const bool isSpent = settings.total > 0 && progress.spawned >= settings.total;
        if (isSpent || std::ssize(progress.alive) >= settings.maxAlive || --progress.ticksToNext > 0)
            continue;

        const auto spot = findSpot(world, m_sources[i]);
        progress.ticksToNext = ticksIn(spot ? settings.interval : std::min(settings.interval, 0.1F));
        if (!spot)
            continue;
        const Actor& actor = world.addActor(m_sources[i].traits, *spot, world.random().between(-pi, pi));
        progress.alive.push_back(actor.id);
        ++progress.spawned;
        world.announce({events::appeared, actor.id, actor.chest(), settings.spawnSound});
    }
}

} // namespace skerry
