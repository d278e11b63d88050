#include "plugins/rules/runtime/Perils.h"

#include "plugins/rules/runtime/Referee.h"
#include "runtime/simulation/World.h"

namespace skerry {

namespace {

/// How far under the lowest ground a fall ends.
constexpr float abyssDepth = 30;

constexpr int ticksBetweenFootholds = 30;

} // namespace

Perils::Perils(World& world)
{
    Perils::readLevel(world);
}

void Perils::readLevel(const World& world)
{
    const Bounds& ground = world.collision().bounds();
    m_abyss = (ground.isEmpty() ? 0 : ground.min.y) - abyssDepth;
    m_hazards.clear();
    for (const auto& source : world.playable().stage.solids()) {
        if (const auto hazard = source->hazard())
            m_hazards.push_back(*hazard);
    }
}

void Perils::tick(World& world)
{
    if (const Actor* player = world.player())
        rememberFoothold(world, *player);
    for (Actor& actor : world.actors()) {
        if (!actor.isAlive() || !isDeadly(actor.position()))
            continue;
        const auto& rules = world.system<Referee>().rules();
        if (actor.role == Role::Player && rules && rules->outOfBounds == Mishap::Respawn &&
            !isDeadly(state().position)) {
            world.place(actor, state().position);
            world.announce({events::appeared, actor.id, actor.chest()});
        } else {
            world.damage(actor, actor.health, ActorId::None);
        }
    }
}

bool Perils::isDeadly(glm::vec3 feet) const
{
    return feet.y <= m_abyss ||
           std::ranges::any_of(m_hazards, [&](const Hazard& hazard) { return hazard.kills(feet); });
}

void Perils::rememberFoothold(const World& world, const Actor& player)
{
    if (state().player != player.id)
        mutableState() = {player.id, player.position()};
    if (world.ticks() % ticksBetweenFootholds != 0 || !player.body.isGrounded)
        return;
    // The navmesh keeps clear of edges and water.
    if (const auto point = world.paths().nearestPoint(player.position(), {0.3F, 1, 0.3F}))
        mutableState().position = *point;
}

} // namespace skerry
