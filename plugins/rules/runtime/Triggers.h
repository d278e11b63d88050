#pragma once

#include "plugins/rules/runtime/PlacedSystem.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String entered("entered");
inline constexpr QLatin1String left("left");
inline constexpr QLatin1String used("used");
} // namespace events

struct TriggerVolume {
    enum class Who : uint8_t { Player, Enemies, Anyone };

    glm::vec3 size{4, 3, 4};
    Who who = Who::Player;
    QString prompt;

    static PropertyTable<TriggerVolume> table();
};

struct Occupancy {
    std::vector<ActorId> inside; ///< In order.
    bool hasPlayer = false;

    static Occupancy startOf(const TriggerVolume& /*trigger*/) { return {}; }
    QJsonObject toJson() const { return {{"has_player", hasPlayer}}; }
    void resume(const TriggerVolume& /*trigger*/, const QJsonObject& json) { hasPlayer = json["has_player"].toBool(); }
    void fields(auto& archive) { archive(inside, hasPlayer); }
};

/// Tells who enters, leaves and uses the trigger volumes.
class Triggers : public PlacedSystem<TriggerVolume, Occupancy> {
public:
    static constexpr auto name = "triggers";

    explicit Triggers(World& world) : PlacedSystem(world) {}
    void tick(World& world) override;
};

} // namespace skerry
