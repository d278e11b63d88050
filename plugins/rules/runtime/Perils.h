#pragma once

#include "plugins/rules/runtime/RuleZone.h"
#include "plugins/rules/runtime/Rules.h"
#include "runtime/scene/Scenery.h"
#include "runtime/simulation/System.h"

namespace skerry {

struct KillVolume {
    glm::vec3 size{6, 1, 6};
    Mishap player = Mishap::Kill;

    static PropertyTable<KillVolume> table();
};

/// Keeps paths out of a kill volume.
std::shared_ptr<const Scenery> makeKillVolumeScenery(const SceneryRequest& request);

/// Where the player last stood safely.
struct Foothold {
    ActorId player = ActorId::None;
    glm::vec3 position{};

    void fields(auto& archive) { archive(player, position); }
};

/// Kills whoever sinks into deep water, steps into a kill volume or falls off the world, or brings the player back.
class Perils : public SystemWithState<Foothold> {
public:
    static constexpr auto name = "perils";

    explicit Perils(World& world);
    void readLevel(const World& world) override;
    void tick(World& world) override;

private:
    struct Pit {
        EntityId entity;
        RuleZone zone;
        Mishap mishap;
    };

    std::optional<Mishap> mishapOf(const World& world, const Actor& actor) const;
    bool isSafe(const World& world, glm::vec3 feet) const;
    void rememberFoothold(const World& world, const Actor& player);

    std::vector<Pit> m_pits;
};

} // namespace skerry
