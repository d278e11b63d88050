#pragma once

#include "plugins/minds/runtime/Npc.h"

#include <map>

namespace skerry {

namespace events {
/// One that an enemy killed has risen as an enemy.
inline constexpr QLatin1String converted("converted");
} // namespace events

/// Decides what every character but the player does. A mind only sets its actor's intent, as a person's hands do.
class Minds : public SystemWithState<std::vector<Mind>> {
public:
    static constexpr auto name = "minds";

    void tick(World& world) override;
    void readLevel(const World& /*world*/) override { m_destinations.clear(); }
    QJsonObject inspect(const World& world, ActorId actor) const override;

    const Mind* find(ActorId actor) const { return findByActor(state(), actor); }

    /// It runs there and strolls round it, as if that were its destination.
    void send(const World& world, ActorId actor, glm::vec3 place);

    void hearGunfire(const World& world, ActorId shooter, glm::vec3 place);

private:
    const PatrolPath* destinationOf(const World& world, const EntityId& entity);
    void think(Npc& npc);

    std::map<EntityId, PatrolPath> m_destinations; ///< In world space.
    NeighbourGrid m_monsters{8};
    NeighbourGrid m_others{8};
};

/// Tells minds of the shots of a tick, which come after they have decided.
class Listening : public System {
public:
    static constexpr auto name = "listening";

    void tick(World& world) override;
};

} // namespace skerry
