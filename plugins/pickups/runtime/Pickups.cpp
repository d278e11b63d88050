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

} // namespace

Pickups::Pickups(World& world)
{
    for (const auto& placed : world.level().all<Pickup>()) {
        mutableState().push_back(
            {static_cast<uint32_t>(m_sources.size()), world.collision().unbury(placed.position())});
        m_sources.push_back(placed.component);
    }
}

void Pickups::tick(World& world)
{
    Actor* player = world.player();
    if (!player || !player->isAlive())
        return;
    const float fullHealth = world.traitsOf(*player).health;
    std::erase_if(mutableState(), [&](const LyingPickup& lying) {
        const Pickup& pickup = sourceOf(lying);
        if ((pickup.item == Item::Health && player->health >= fullHealth) || !touches(world, *player, lying.position))
            return false;
        if (pickup.item == Item::Key)
            ++player->keys;
        else
            player->health = std::min(fullHealth, player->health + pickup.amount);
        world.announce({events::pickedUp, player->id, lying.position, pickup.sound});
        return true;
    });
}

void PickupPresenter::draw(const World& world, float blend, Frame& frame)
{
    const auto& pickups = world.system<Pickups>();
    const float seconds = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    for (const LyingPickup& lying : pickups.state()) {
        const Pickup& pickup = pickups.sourceOf(lying);
        const auto model = world.assets().find<Model>(pickup.model);
        if (model && frame.sees(Bounds{lying.position, lying.position}.grown(2)))
            model->draw(frame,
                        {Pickup::hoverTransform(*model, lying.position, seconds + static_cast<float>(lying.source))});
        // A shaft of light shows from afar where the keys are.
        if (pickup.item == Item::Key)
            frame.add(
                m_beam, m_light,
                {rodTransform(lying.position + up * 1.7F, lying.position + up * 40.0F, 0.3F), {1, 0.75F, 0.15F, 0.3F}});
    }
}

} // namespace skerry
