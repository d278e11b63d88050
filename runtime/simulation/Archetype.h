#pragma once

#include "runtime/scene/AssetStore.h"
#include "runtime/simulation/CharacterTraits.h"

namespace skerry {

/// A kind of character. Whatever names one takes its values, but for those that it sets itself.
struct Archetype : CharacterTraits {
    static constexpr auto kind = archetypeKind;

    static PropertyTable<Archetype> table();
};

struct SpawnEntry {
    AssetPath archetype{"kit/ghoul.archetype.yaml"};
    float weight = 1;

    static PropertyTable<SpawnEntry> table();
};

struct SpawnTable {
    static constexpr auto kind = "spawns";

    std::vector<SpawnEntry> entries;

    static PropertyTable<SpawnTable> table();
};

/// The set fields of a component, over those of the archetype that they name, if any.
Fields withArchetype(const QString& component, const Fields& own, const AssetStore& assets);
Entity withArchetypes(Entity entity, const AssetStore& assets);
Level withArchetypes(Level level, const AssetStore& assets);

} // namespace skerry
