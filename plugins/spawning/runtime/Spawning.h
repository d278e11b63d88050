#pragma once

#include "plugins/spawning/runtime/SpawnSource.h"
#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
// With the source's entity.
inline constexpr QLatin1String waveStarted("wave_started");       ///< The amount is its number, from 1.
inline constexpr QLatin1String spawnerCleared("spawner_cleared"); ///< Its total has come, and all are dead.
} // namespace events

struct SpawnProgress {
    bool isRunning = false;
    bool isCleared = false;
    int ticksRunning = 0;
    int ticksToNext = 0;
    int batches = 0;
    int owed = 0; ///< Of the latest batch, and waiting for room.
    int spawned = 0;
    std::vector<ActorId> alive{};

    void fields(auto& archive)
    {
        archive(isRunning, isCleared, ticksRunning, ticksToNext, batches, owed, spawned, alive);
    }
};

/// Runs the level's spawn sources. The state has one entry for each, in id order.
class Spawning : public SystemWithState<std::vector<SpawnProgress>> {
public:
    static constexpr auto name = "spawning";

    explicit Spawning(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;
    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    /// A source that is stopped keeps its place on its curve.
    void setRunning(const EntityId& entity, bool isRunning);

private:
    struct Source {
        EntityId entity;
        TraitsId traits{};
        SpawnSource settings{};
        glm::vec3 position{};
    };

    static void advance(World& world, const Source& source, SpawnProgress& progress);
    static bool spawnOne(World& world, const Source& source, SpawnProgress& progress, bool isHeard);

    std::vector<Source> m_sources;
};

} // namespace skerry
