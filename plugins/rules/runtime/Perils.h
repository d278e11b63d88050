#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/simulation/Actor.h"
#include "runtime/simulation/System.h"

namespace skerry {

/// Where the player last stood safely.
struct Foothold {
    ActorId player = ActorId::None;
    glm::vec3 position{};

    void fields(auto& archive) { archive(player, position); }
};

/// Kills whoever sinks into deep water or falls off the world. The level's rules can bring the player back instead.
class Perils : public SystemWithState<Foothold> {
public:
    static constexpr auto name = "perils";

    explicit Perils(World& world);
    void readLevel(const World& world) override;
    void tick(World& world) override;

private:
    bool isDeadly(glm::vec3 feet) const;
    void rememberFoothold(const World& world, const Actor& player);

    std::vector<Hazard> m_hazards;
    float m_abyss = 0;
};

} // namespace skerry
