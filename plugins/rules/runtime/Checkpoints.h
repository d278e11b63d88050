#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

struct Checkpoint {
    glm::vec3 size{3, 3, 3};
    AssetPath model{"kit/flag.glb"};
    AssetPath sound{"kit/checkpoint.ogg"};

    static PropertyTable<Checkpoint> table();
};

/// Where the player comes back.
struct ReturnPoint {
    EntityId entity; ///< The checkpoint, or the owner of the link that saved; empty before the first.
    glm::vec3 spot{};
    float yaw = 0;
    EntityId standsIn; ///< The checkpoint that the player is in, which does not save again meanwhile.

    void fields(auto& archive) { archive(entity, spot, yaw, standsIn); }
};

/// Has the game saved at checkpoints, and brings the player back to the latest.
class Checkpoints : public SystemWithState<ReturnPoint> {
public:
    static constexpr auto name = "checkpoints";

    explicit Checkpoints(World& world);
    void readLevel(const World& world) override;
    void tick(World& world) override;

    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    /// For an entity that is no checkpoint, the player comes back to where they last stood safely.
    void reach(World& world, const EntityId& entity);

    const std::vector<Placed<Checkpoint>>& placed() const { return m_placed; }

private:
    const Placed<Checkpoint>* find(const EntityId& entity) const;

    std::vector<Placed<Checkpoint>> m_placed;
};

} // namespace skerry
