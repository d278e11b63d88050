#include "plugins/minds/runtime/Npc.h"

namespace skerry {

namespace {

constexpr int ticksBetweenGlances = 10;
constexpr size_t mostCellsRemembered = 2000;
constexpr int mostRaysForItems = 8;

glm::vec3 aboveItem(glm::vec3 position)
{
    return position + up * 0.5F;
}

void rememberItems(Npc& npc, Scavenging& memory)
{
    const std::vector<LooseItem>& lying = npc.world.looseItems();
    const auto isInView = [&](glm::vec3 position) {
        return npc.distanceTo(position) <= std::max(npc.traits.noticeRadius, 2.0F) && npc.sees(aboveItem(position));
    };
    // It learns that something is gone only on seeing the place.
    std::erase_if(memory.items, [&](const Scavenging::SeenItem& seen) {
        const auto item = std::ranges::lower_bound(lying, seen.id, {}, &LooseItem::id);
        const bool isThere =
            item != lying.end() && item->id == seen.id && glm::distance(item->position, seen.position) < 0.5F;
        return !isThere && isInView(seen.position);
    });
    for (Scavenging::SeenItem& seen : memory.items)
        seen.ticksShunned = std::max(0, seen.ticksShunned - ticksBetweenGlances);

    int raysLeft = mostRaysForItems;
    const size_t first = lying.empty() ? 0 : npc.world.random().below(static_cast<int>(lying.size()));
    for (size_t i = 0; i < lying.size() && raysLeft > 0; ++i) {
        const LooseItem& item = lying[(first + i) % lying.size()];
        if (npc.distanceTo(item.position) > npc.traits.noticeRadius ||
            std::ranges::find(memory.items, item.id, &Scavenging::SeenItem::id) != memory.items.end())
            continue;
        --raysLeft;
        if (isInView(item.position))
            memory.items.push_back({item.id, item.item, item.position});
    }
}

void rememberFoes(Npc& npc, Scavenging& memory)
{
    for (const ActorId id : npc.mind.targets) {
        const Actor& foe = *npc.world.find(id);
        if (!npc.sees(foe.chest()))
            continue;
        std::erase_if(memory.foes, [&](const Scavenging::Trace& trace) { return trace.actor == id; });
        memory.foes.push_back({id, foe.position(), Scavenging::traceTicks});
    }
    for (Scavenging::Trace& trace : memory.foes)
        trace.ticksLeft -= ticksBetweenGlances;
    std::erase_if(memory.foes, [&](const Scavenging::Trace& trace) {
        const Actor* foe = npc.world.find(trace.actor);
        const bool isDead = !foe || !foe->isAlive();
        return trace.ticksLeft <= 0 || (isDead && npc.sees(trace.position + up));
    });
}

} // namespace

void rememberSurroundings(Npc& npc, Scavenging& memory)
{
    memory.gunfire.ticksLeft = std::max(0, memory.gunfire.ticksLeft - 1);
    if (!npc.hasTurn(ticksBetweenGlances))
        return;
    if (!memory.hasVisited(npc.actor.position())) {
        if (memory.visited.size() == mostCellsRemembered)
            memory.visited.erase(memory.visited.begin());
        memory.visited.push_back(Scavenging::cellOf(npc.actor.position()));
    }
    rememberItems(npc, memory);
    rememberFoes(npc, memory);
}

/// Tries places round about and on the floors above and below, and takes a new one that is near, indoors if it can.
void findFrontier(Npc& npc, Scavenging& memory)
{
    constexpr int tries = 16;
    constexpr float tallestRoom = 6;
    Random& random = npc.world.random();
    float best = 0;
    for (int i = 0; i < tries; ++i) {
        const glm::vec3 offset = random.inDisc(i < tries * 3 / 4 ? 16 : 45) + up * random.between(-4, 4);
        const NavSpot spot = npc.query().nearest(npc.actor.position() + offset, {2, 3, 2});
        if (!npc.query().connects(npc.walker.spot, spot, {}) || npc.distanceTo(spot.point) < 3)
            continue;
        const bool isIndoors = npc.world.collision().raycast({spot.point + up, up}, tallestRoom).has_value();
        const float climb = std::abs(spot.point.y - npc.actor.position().y);
        const float appeal = (isIndoors ? 3.0F : 1.0F) * (memory.hasVisited(spot.point) ? 0.05F : 1) /
                             (20 + npc.distanceTo(spot.point) + 4 * climb);
        if (appeal > best) {
            best = appeal;
            memory.hasFrontier = true;
            memory.isFrontierIndoors = isIndoors;
            memory.frontier = spot.point;
        }
    }
}

} // namespace skerry
