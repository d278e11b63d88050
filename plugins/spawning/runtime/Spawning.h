#pragma once

#include "plugins/spawning/runtime/SpawnSource.h"
#include "runtime/simulation/World.h"

namespace skerry {

struct SpawnProgress {
    int ticksToNext = 0;
    int spawned = 0;
    std::vector<ActorId> alive;

    void fields(auto& archive) { archive(ticksToNext, spawned, alive); }
};

/// Runs the level's spawn sources. The state has one entry for each, in id order.
class Spawning : public SystemWithState<std::vector<SpawnProgress>> {
public:
    static constexpr auto name = "spawning";

    explicit Spawning(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;

private:
    struct Source {
        SpawnSource settings;
        TraitsId traits;
        glm::vec3 position;
    };

    static std::optional<glm::vec3> findSpot(World& world, const Source& source);

    std::vector<Source> m_sources;
};

} // namespace skerry
