#include "plugins/rules/runtime/Referee.h"

#include <algorithm>

namespace skerry {

Referee::Referee(World& world)
{
    Referee::readLevel(world);
    for (Actor& actor : world.actors())
        actor.isDormant = m_rules && actor.role == Role::Boss;
}

void Referee::readLevel(const World& world)
{
    if (const auto allRules = world.level().all<Rules>(); !allRules.empty())
        m_rules = allRules.front().component;
}

void Referee::tick(World& world)
{
    if (const Actor* player = world.player(); player && !player->isAlive())
        world.end(Outcome::Died, m_rules ? m_rules->defeatSound : AssetPath());
    countKeys(world);
    if (!m_rules)
        return;

    LevelProgress& progress = mutableState();
    if (progress.keys >= m_rules->keys && !progress.hasAllKeys)
        world.announce({events::allKeysFound});
    if (std::ranges::count(world.events(), events::allKeysFound, &Event::name) > 0 &&
        !std::exchange(progress.hasAllKeys, true))
        wakeBosses(world);

    bool hasLivingBoss = false;
    for (const Actor& actor : world.actors()) {
        if (actor.role == Role::Boss)
            (actor.health > 0 ? hasLivingBoss : progress.hasBossDied) = true;
    }
    if (progress.hasAllKeys && (m_rules->win == WinCondition::Keys || (progress.hasBossDied && !hasLivingBoss)))
        world.end(Outcome::Won, m_rules->victorySound);
}

void Referee::countKeys(World& world)
{
    // Everyone's, so that keys are not lost when another character becomes the player.
    int held = 0;
    for (const Actor& actor : world.actors())
        held += actor.keys;
    if (held <= state().keys)
        return;
    mutableState().keys = held;
    if (m_rules && held <= m_rules->keys)
        world.announce({.name = events::keyCounted, .message = Text::tr("Key %1 of %2").arg(held).arg(m_rules->keys)});
}

void Referee::wakeBosses(World& world) const
{
    bool hasWoken = false;
    for (Actor& actor : world.actors()) {
        if (std::exchange(actor.isDormant, false)) {
            world.announce({events::appeared, actor.id, actor.chest()});
            hasWoken = true;
        }
    }
    if (hasWoken)
        world.announce({events::bossWoke, ActorId::None, world.camera().position, m_rules->bossSound,
                        Text::tr("The boss has awoken!")});
}

} // namespace skerry
