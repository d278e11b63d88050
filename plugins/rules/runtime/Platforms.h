#pragma once

#include "plugins/rules/runtime/PlacedSystem.h"
#include "plugins/rules/runtime/Slab.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String platformArrived("platform_arrived");
} // namespace events

struct PlatformStop {
    glm::vec3 offset{0, 0, -6};

    static PropertyTable<PlatformStop> table();
};

struct Platform : SlabLook {
    enum class Route : uint8_t { Shuttle, Loop, Called, Ridden };

    glm::vec3 size{3, 0.4F, 3};
    std::vector<PlatformStop> stops{1};
    Route route = Route::Shuttle;
    bool isRunning = true;
    float speed = 2;
    float wait = 1;

    /// Where it is placed is stop 0.
    int lastStop() const { return static_cast<int>(stops.size()); }

    static PropertyTable<Platform> table();
};

/// From where the platform is placed, in the world's axes.
glm::vec3 stopOffset(const Placed<Platform>& platform, int stop);

std::shared_ptr<const Scenery> makePlatformScenery(const SceneryRequest& request);

struct PlatformState {
    int from = 0;
    int to = 0; ///< The same as `from` at a stop.
    int goal = 0;
    float share = 0; ///< Of the time between the two.
    int waited = 0;  ///< Ticks.
    bool isRunning = false;
    glm::vec3 motion{}; ///< In the latest tick.

    static PlatformState startOf(const Platform& platform) { return {.isRunning = platform.isRunning}; }
    QJsonObject toJson() const;
    void resume(const Platform& platform, const QJsonObject& json);
    void fields(auto& archive) { archive(from, to, goal, share, waited, isRunning, motion); }
};

class Platforms : public PlacedSystem<Platform, PlatformState> {
public:
    static constexpr auto name = "platforms";

    explicit Platforms(World& world);
    void tick(World& world) override;
    void restored(World& world) override;

    /// Stops count from 1, which is where it is placed; 0 is the next.
    void move(const EntityId& entity, int stop);
    void halt(const EntityId& entity);

    glm::mat4 boxOf(size_t index) const;

private:
    void chooseLeg(const World& world, size_t index);
    void travel(World& world, size_t index);
    void stage(World& world, size_t index) const;
};

} // namespace skerry
