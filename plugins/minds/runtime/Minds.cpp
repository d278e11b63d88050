#include "plugins/minds/runtime/Minds.h"

#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

void renew(Mind& mind, const Actor& actor, const CharacterTraits& traits)
{
    mind = {actor.id, actor.role, Mode::None, actor.position()};
    mind.ticksToHeavy = ticksIn(traits.heavyInterval / 2);
}

void rise(World& world, Actor& actor, Mind& mind)
{
    actor.traits = world.traitsFor({.source = world.sourceOf(actor), .isRisen = true, .risenFrom = actor.traits});
    actor.deadTicks = 0;
    actor.health = mostHealth(world, actor);
    world.setRole(actor, Role::Enemy);
    world.announce(
        {.name = events::converted, .actor = actor.id, .position = actor.chest(), .entity = world.sourceOf(actor)});
    renew(mind, actor, world.traitsOf(actor));
    constexpr float secondsToGetUp = 1.5F;
    mind.ticksToRise = ticksIn(secondsToGetUp);
}

void lieDead(Npc& npc)
{
    Mind& mind = npc.mind;
    if (mind.mode != Mode::Dead) {
        const Actor* killer = npc.world.find(npc.actor.lastAttacker);
        const bool rises = npc.traits.rises && !isMonster(npc.actor.role) && killer && isMonster(killer->role);
        renew(mind, npc.actor, npc.traits);
        mind.ticksToRise = rises ? ticksIn(npc.traits.riseTime) : 0;
        npc.walker.stop();
        npc.decide(Mode::Dead, "killed", npc.actor.position());
    } else if (mind.ticksToRise > 1) {
        --mind.ticksToRise;
    } else if (mind.ticksToRise == 1) {
        rise(npc.world, npc.actor, mind);
    }
}

} // namespace

const PatrolPath* Minds::destinationOf(const World& world, const EntityId& entity)
{
    if (entity.isEmpty())
        return nullptr;
    const auto [known, isNew] = m_destinations.try_emplace(entity);
    PatrolPath& path = known->second;
    if (isNew) {
        const Entity place = world.level().entities.value(entity);
        path = place.get<PatrolPath>();
        if (!place.has<PatrolPath>())
            path.points.assign(world.level().entities.contains(entity) ? 1 : 0, {});
        for (PatrolPoint& point : path.points)
            point.at = transformPoint(world.level().worldTransform(entity), point.at);
    }
    return &path;
}

void Minds::think(Npc& npc)
{
    const Actor* target = perceive(npc, isMonster(npc.actor.role) ? m_others : m_monsters);
    if (npc.traits.purpose == Purpose::Scavenge && !npc.mind.isSent)
        scavenge(npc, target);
    else if (!target)
        roam(npc, destinationOf(npc.world, npc.traits.destination));
    else if (npc.actor.role == Role::Neutral)
        flee(npc, *target);
    else
        fight(npc, *target);
}

void Minds::tick(World& world)
{
    auto& crowd = world.system<Crowd>();
    const std::span<Actor> actors = world.actors();
    const std::span<Walker> walkers = crowd.gather(world);
    matchActors(mutableState(), actors);

    const Actor* player = nullptr;
    m_monsters.clear();
    m_others.clear();
    for (size_t i = 0; i < actors.size(); ++i) {
        if (actors[i].isAlive())
            (isMonster(actors[i].role) ? m_monsters : m_others).add(i, actors[i].position());
        if (actors[i].role == Role::Player)
            player = &actors[i];
    }
    m_monsters.sort();
    m_others.sort();

    for (size_t i = 0; i < actors.size(); ++i) {
        Actor& actor = actors[i];
        Mind& mind = mutableState()[i];
        Npc npc{world, actor, mind, walkers[i], world.traitsOf(actor), player};
        if (mind.role != actor.role) {
            npc.cause = QLatin1String(mind.mode == Mode::None && mind.role == Role::Player ? "began" : "role_changed");
            renew(mind, actor, npc.traits);
            npc.walker.stop();
        }
        if (actor.role == Role::Player)
            continue;
        actor.intent = {};
        npc.walker.leavesMesh = false;
        if (actor.health <= 0)
            lieDead(npc);
        else if (actor.isDormant)
            npc.walker.stop();
        else if (mind.ticksToRise > 0)
            --mind.ticksToRise;
        else
            think(npc);
    }
    crowd.steer(world);
}

void Minds::send(const World& world, ActorId actor, glm::vec3 place)
{
    const Actor* sent = world.find(actor);
    if (!sent || sent->role == Role::Player || !sent->isAlive())
        return;
    if (!find(actor) || state().size() != world.actors().size())
        matchActors(mutableState(), world.actors());
    auto& mind = const_cast<Mind&>(*find(actor));
    if (mind.role != sent->role)
        renew(mind, *sent, world.traitsOf(*sent));
    mind.home = place;
    mind.isSent = true;
    mind.mode = Mode::None;
}

void Minds::hearGunfire(const World& world, ActorId shooter, glm::vec3 place)
{
    for (Mind& mind : mutableState()) {
        const Actor* hearer = mind.scavenging.empty() || mind.actor == shooter ? nullptr : world.find(mind.actor);
        if (hearer && glm::distance(hearer->position(), place) <= world.traitsOf(*hearer).hearingRadius)
            mind.scavenging.front().gunfire = {shooter, place, Scavenging::traceTicks};
    }
}

void Listening::tick(World& world)
{
    // Any one shot of a tick will do to lead it there.
    const auto isLoud = [](const Event& event) {
        return (event.name == events::fired || event.name == events::exploded) && event.amount > 0;
    };
    int shotsLeft = 4;
    for (const Event& event : world.events()) {
        if (!isLoud(event) || --shotsLeft < 0)
            continue;
        const Actor* shooter = world.find(event.actor);
        world.system<Minds>().hearGunfire(world, shooter ? shooter->id : event.other,
                                          shooter ? shooter->position() : event.position);
    }
}

} // namespace skerry
