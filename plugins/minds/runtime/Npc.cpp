#include "plugins/minds/runtime/Npc.h"

namespace skerry {

QLatin1String nameOf(Mode mode)
{
    constexpr std::array names{"none",   "wander",   "patrol", "travel",   "hunt", "chase",
                               "attack", "back_off", "flee",   "scavenge", "dead"};
    return QLatin1String(names.at(static_cast<size_t>(mode)));
}

QLatin1String nameOf(Goal goal)
{
    constexpr std::array names{"none",      "explore", "loot",    "equip",          "heal",
                               "find_ammo", "hunt",    "retreat", "follow_gunfire", "breach"};
    return QLatin1String(names.at(static_cast<size_t>(goal)));
}

void Npc::decide(Mode mode, const char* usualCause, glm::vec3 goal, std::vector<Score> scores)
{
    mind.mode = mode;
    if (scores.empty())
        scores = mind.target == ActorId::None ? std::vector<Score>{{nameOf(mode), 1}} : scoreTargets(*this);
    world.announceDecision({actor.id, nameOf(mode), cause.isEmpty() ? QLatin1String(usualCause) : cause, mind.target,
                            goal, std::move(scores)});
    cause = {};
}

bool Npc::enter(Mode mode, const char* usualCause, glm::vec3 goal)
{
    if (mind.mode == mode && cause.isEmpty())
        return false;
    decide(mode, usualCause, goal);
    mind.ticksToPlan = 0;
    return true;
}

} // namespace skerry
