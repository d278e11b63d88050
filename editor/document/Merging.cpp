#include "editor/document/Merging.h"

namespace skerry {

namespace {

template <typename Key, typename T>
std::optional<QMap<Key, T>> mergeBoth(const QMap<Key, T>& base, const QMap<Key, T>& ours, const QMap<Key, T>& theirs);

std::optional<Value> mergeBoth(const Value& /*base*/, const Value& /*ours*/, const Value& /*theirs*/)
{
    return std::nullopt;
}

std::optional<Entity> mergeBoth(const Entity& base, const Entity& ours, const Entity& theirs)
{
    const auto placement = mergeBoth(base.placement, ours.placement, theirs.placement);
    const auto components = mergeBoth(base.components, ours.components, theirs.components);
    return placement && components ? std::optional(Entity{*placement, *components}) : std::nullopt;
}

template <typename Key, typename T>
std::optional<QMap<Key, T>> mergeBoth(const QMap<Key, T>& base, const QMap<Key, T>& ours, const QMap<Key, T>& theirs)
{
    QMap<Key, T> merged = ours;
    for (const Key& key : base.keys() + theirs.keys()) {
        const auto in = [&](const QMap<Key, T>& map) {
            return map.contains(key) ? std::optional(map[key]) : std::nullopt;
        };
        if (in(theirs) == in(base) || in(theirs) == in(ours))
            continue;
        std::optional<T> result = in(theirs);
        if (in(ours) != in(base)) {
            result = in(ours) && in(theirs) ? mergeBoth(base.value(key), ours[key], theirs[key]) : std::nullopt;
            if (!result)
                return std::nullopt;
        }
        if (result)
            merged.insert(key, *result);
        else
            merged.remove(key);
    }
    return merged;
}

} // namespace

std::optional<Level> mergeLevels(const Level& base, const Level& ours, const Level& theirs)
{
    const auto entities = mergeBoth(base.entities, ours.entities, theirs.entities);
    const auto unknown = mergeBoth(base.unknown, ours.unknown, theirs.unknown);
    if (!entities || !unknown)
        return std::nullopt;
    // One side may have hung something from an entity that the other removed.
    const auto isOrphan = [&](const Entity& entity) {
        return base.entities.contains(entity.parent()) && !entities->contains(entity.parent());
    };
    return std::ranges::any_of(*entities, isOrphan) ? std::nullopt : std::optional(Level{*entities, *unknown});
}

} // namespace skerry
