#pragma once

#include "runtime/simulation/Actor.h"

namespace skerry {

/// Names traits that are first needed while the game runs.
struct Breed {
    EntityId source{};
    QString component{}; ///< Of the source: what it sets overrides the archetype.
    AssetPath archetype{};

    /// Or else: a character of other traits that has risen from the dead.
    bool isRisen = false;
    TraitsId risenFrom{};

    bool operator==(const Breed&) const = default;
    void fields(auto& archive) { archive(source, component, archetype, isRisen, risenFrom); }
};

} // namespace skerry
