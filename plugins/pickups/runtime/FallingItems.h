#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// A key that has fallen, and is yet to be checked for whether the player can get to it.
struct FallenKey {
    LooseId item = LooseId::None;
    glm::vec3 from{};
    int ticksAtRest = 0;

    void fields(auto& archive) { archive(item, from, ticksAtRest); }
};

/// Lets loose items fall and ride platforms. What sinks or falls off the world is gone, but for keys, which return.
class FallingItems : public SystemWithState<std::vector<FallenKey>> {
public:
    /// After the systems that change scenery in the last phase.
    static constexpr auto name = "tumbling_items";

    void tick(World& world) override;

private:
    void checkKeys(World& world);
};

} // namespace skerry
