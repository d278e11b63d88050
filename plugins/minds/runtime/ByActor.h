#pragma once

#include "runtime/simulation/World.h"

// State that has one entry for each of the world's actors, at the same index. `T` has an `actor`.

namespace skerry {

template <typename T>
void matchActors(std::vector<T>& entries, std::span<const Actor> actors)
{
    size_t kept = 0;
    for (size_t i = 0; i < entries.size() && kept < actors.size(); ++i) {
        if (entries[i].actor != actors[kept].id)
            continue;
        if (i != kept)
            entries[kept] = std::move(entries[i]);
        ++kept;
    }
    entries.resize(kept);
    for (const Actor& actor : actors.subspan(kept))
        entries.push_back({actor.id});
}

template <typename T>
const T* findByActor(const std::vector<T>& entries, ActorId actor)
{
    const auto found = std::ranges::lower_bound(entries, actor, {}, &T::actor);
    return found != entries.end() && found->actor == actor ? &*found : nullptr;
}

/// Characters take turns at work that need not be done in every tick.
inline bool isTurnOf(const World& world, ActorId actor, unsigned ticksBetween)
{
    return (static_cast<unsigned>(world.ticks()) + static_cast<unsigned>(actor)) % ticksBetween == 0;
}

inline float levelDistance(glm::vec3 one, glm::vec3 other)
{
    return glm::length(flattened(one - other));
}

} // namespace skerry
