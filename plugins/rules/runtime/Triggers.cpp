#include "plugins/rules/runtime/Triggers.h"

#include "plugins/rules/runtime/RuleZone.h"

namespace skerry {

namespace {

bool setsOff(const TriggerVolume& trigger, const Actor& actor)
{
    if (trigger.who == TriggerVolume::Who::Player)
        return actor.role == Role::Player;
    return trigger.who == TriggerVolume::Who::Anyone || actor.role == Role::Enemy || actor.role == Role::Boss;
}

void watchTrigger(World& world, std::span<const Actor> actors, const Placed<TriggerVolume>& trigger,
                  Occupancy& occupancy)
{
    const RuleZone zone = zoneOf(trigger);
    const auto announce = [&](QLatin1String name, ActorId actor) {
        world.announce({.name = name, .actor = actor, .position = zone.center(), .entity = trigger.id});
    };
    const Occupancy before = std::exchange(occupancy, {});
    for (const Actor& actor : actors) {
        if (!setsOff(trigger.component, actor) || !actor.isAlive() || !zone.isTouchedBy(actor))
            continue;
        const bool isPlayer = actor.role == Role::Player;
        occupancy.inside.push_back(actor.id);
        occupancy.hasPlayer = occupancy.hasPlayer || isPlayer;
        // A saved game knows that the player was inside, though not by an actor's id.
        if (!std::ranges::binary_search(before.inside, actor.id) && !(isPlayer && before.hasPlayer))
            announce(events::entered, actor.id);
        if (isPlayer && !trigger.component.prompt.isEmpty() &&
            world.offerUse(actor.chest(), 1, trigger.component.prompt))
            announce(events::used, actor.id);
    }
    for (const ActorId actor : before.inside) {
        if (!std::ranges::binary_search(occupancy.inside, actor))
            announce(events::left, actor);
    }
}

} // namespace

PropertyTable<TriggerVolume> TriggerVolume::table()
{
    using Self = TriggerVolume;
    return PropertyTable<Self>("trigger", Text::tr("An unseen box that tells links when it is entered, left or used."))
        .vector3("size", &Self::size, {0.1F, 10000, "m"}, Text::tr("It stands on the entity's position."))
        .choice("who", &Self::who, {"player", "enemies", "anyone"}, Text::tr("Whom it notices."))
        .text("prompt", &Self::prompt, Text::tr("Offers the player inside to use it, with these words."));
}

void Triggers::tick(World& world)
{
    const std::span<Actor> player(world.player(), world.player() ? 1 : 0);
    for (size_t i = 0; i < placed().size(); ++i) {
        const bool isPlayers = placed()[i].component.who == TriggerVolume::Who::Player;
        if (world.isEnabled(placed()[i].id))
            watchTrigger(world, isPlayers ? player : world.actors(), placed()[i], mutableState()[i]);
        else
            mutableState()[i] = {};
    }
}

} // namespace skerry
