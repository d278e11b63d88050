#include "plugins/pickups/runtime/Pickups.h"

namespace skerry {

namespace {

bool touches(const World& world, const Actor& player, glm::vec3 ground)
{
    constexpr float radius = 0.7F;
    const glm::vec3 center = ground + up * 0.9F;
    const glm::vec3 nearest = glm::clamp(center, player.position(), player.position() + up * player.body.shape.height);
    return glm::distance(center, nearest) < radius + player.body.shape.radius &&
           world.collision().isClearBetween(player.chest(), center);
}

void take(World& world, Actor& player, const Pickup& pickup)
{
    if (pickup.item == PickupKind::Key)
        ++player.keys;
    else
        player.health = std::min(world.traitsOf(player).health, player.health + pickup.amount);
    world.announce({events::pickedUp, player.id, player.chest(), pickup.sound});
}

} // namespace

Pickups::Pickups(World& world)
{
    Pickups::readLevel(world);
    for (uint32_t index = 0; index < m_sources.size(); ++index)
        mutableState().push_back(index);
}

void Pickups::readLevel(const World& world)
{
    m_sources.clear();
    for (const auto& placed : world.level().all<Pickup>())
        m_sources.push_back({placed.id, placed.component, world.collision().unbury(placed.position())});
}

void Pickups::tick(World& world)
{
    Actor* player = world.player();
    if (!player || !player->isAlive())
        return;
    std::erase_if(mutableState(), [&](uint32_t index) {
        const Source& lying = source(index);
        const bool isOfUse = lying.pickup.item != PickupKind::Health || player->health < world.traitsOf(*player).health;
        if (!isOfUse || !touches(world, *player, lying.position))
            return false;
        take(world, *player, lying.pickup);
        return true;
    });
}

void Pickups::give(World& world, const EntityId& entity)
{
    const auto found = std::ranges::find(state(), entity, [this](uint32_t index) { return source(index).entity; });
    if (Actor* player = world.player(); player && player->isAlive() && found != state().end()) {
        take(world, *player, source(*found).pickup);
        mutableState().erase(found);
    }
}

void PickupPresenter::draw(const World& world, float blend, Frame& frame)
{
    const auto& pickups = world.system<Pickups>();
    const float seconds = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    for (const uint32_t index : pickups.state()) {
        const Pickups::Source& lying = pickups.source(index);
        const Pickup& pickup = lying.pickup;
        const auto model = world.assets().find<Model>(pickup.model);
        if (model && frame.sees(Bounds{lying.position, lying.position}.grown(2)))
            model->draw(frame, {Pickup::hoverTransform(*model, lying.position, seconds + static_cast<float>(index))});
        // A shaft of light shows from afar where the keys are.
        if (pickup.item == PickupKind::Key)
            frame.add(
                m_beam, m_light,
                {rodTransform(lying.position + up * 1.7F, lying.position + up * 40.0F, 0.3F), {1, 0.75F, 0.15F, 0.3F}});
    }
}

} // namespace skerry
