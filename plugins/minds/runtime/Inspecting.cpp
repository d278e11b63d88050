#include "plugins/minds/runtime/Minds.h"

#include <QJsonArray>

namespace skerry {

namespace {

QJsonArray pointJson(glm::vec3 point)
{
    return {point.x, point.y, point.z};
}

QJsonValue actorJson(ActorId actor)
{
    return actor == ActorId::None ? QJsonValue() : QJsonValue(static_cast<qint64>(actor));
}

QJsonObject traceJson(const Scavenging::Trace& trace)
{
    return {{"actor", actorJson(trace.actor)},
            {"position", pointJson(trace.position)},
            {"age", static_cast<float>(Scavenging::traceTicks - trace.ticksLeft) * tickSeconds}};
}

QJsonObject memoryJson(const World& world, const Scavenging& memory)
{
    QJsonArray items;
    for (const Scavenging::SeenItem& seen : memory.items) {
        const KnownItem* known = world.items().find(seen.item);
        items.append(QJsonObject{{"item", known ? known->path.text() : QString()},
                                 {"position", pointJson(seen.position)},
                                 {"shunned", seen.ticksShunned > 0}});
    }
    QJsonArray foes;
    for (const Scavenging::Trace& trace : memory.foes)
        foes.append(traceJson(trace));
    return {{"items", items},
            {"foes", foes},
            {"gunfire", memory.gunfire.ticksLeft > 0 ? QJsonValue(traceJson(memory.gunfire)) : QJsonValue()},
            {"places_visited", static_cast<int>(memory.visited.size())}};
}

} // namespace

QJsonObject Minds::inspect(const World& world, ActorId actor) const
{
    const Mind* mind = find(actor);
    if (!mind || mind->role == Role::Player)
        return {};
    QJsonArray targets;
    for (const ActorId target : mind->targets)
        targets.append(actorJson(target));
    QJsonObject json{{"mode", nameOf(mind->mode)},
                     {"home", pointJson(mind->home)},
                     {"targets", targets},
                     {"target", actorJson(mind->target)},
                     {"forced", actorJson(mind->forced)}};
    for (const Scavenging& memory : mind->scavenging) {
        json.insert("goal", nameOf(memory.goal));
        json.insert("memory", memoryJson(world, memory));
    }
    return json;
}

QJsonObject Crowd::inspect(const World& world, ActorId actor) const
{
    const Walker* walker = find(actor);
    if (!walker || walker->errand == Walker::Errand::None)
        return {};
    // The navmesh may have changed at the very end of the tick.
    const NavQuery& query = world.paths(walker->size).query();
    const std::vector<PolygonRef>& polygons = walker->corridor.polygons;
    QJsonArray corners;
    if (!polygons.empty() && std::ranges::all_of(polygons, [&](PolygonRef polygon) { return query.exists(polygon); })) {
        for (const glm::vec3& point : query.pathAlong(walker->spot.point, walker->corridor).points)
            corners.append(pointJson(point));
    }
    const QStringList errands{"none", "under_way", "arrived", "blocked"};
    return {{"errand", errands[static_cast<int>(walker->errand)]},
            {"goal", pointJson(walker->goal)},
            {"corridor", corners},
            {"polygons", static_cast<int>(polygons.size())},
            {"complete", walker->corridor.isComplete},
            {"leaping", walker->isLeaping},
            {"stuck_seconds", walker->stuckSeconds}};
}

} // namespace skerry
