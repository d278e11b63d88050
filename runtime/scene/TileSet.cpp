#include "runtime/scene/TileSet.h"

namespace skerry {

void TileSet::apply(const Tiles& changes)
{
    for (const auto& [name, bytes] : changes.asKeyValueRange()) {
        Tiles& shard = m_shards[shardOf(name)];
        if (bytes.isEmpty())
            shard.remove(name);
        else
            shard.insert(name, bytes);
        if (shard.isEmpty())
            m_shards.remove(shardOf(name));
    }
}

Tiles TileSet::changesSince(const TileSet& before) const
{
    Tiles changes;
    for (int index = 0; index < shardCount && !m_shards.isSharedWith(before.m_shards); ++index) {
        const Tiles now = m_shards.value(index);
        const Tiles old = before.m_shards.value(index);
        if (now.isSharedWith(old))
            continue;
        // Both are in order, and most bytes are at the same address.
        auto was = old.begin();
        for (const auto& [name, bytes] : now.asKeyValueRange()) {
            for (; was != old.end() && was.key() < name; ++was)
                changes.insert(was.key(), {});
            const bool wasThere = was != old.end() && was.key() == name;
            if (!wasThere || (!was->isSharedWith(bytes) && *was != bytes))
                changes.insert(name, bytes);
            if (wasThere)
                ++was;
        }
        for (; was != old.end(); ++was)
            changes.insert(was.key(), {});
    }
    return changes;
}

} // namespace skerry
