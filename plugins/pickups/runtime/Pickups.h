#pragma once

#include "plugins/pickups/runtime/Pickup.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// The state lists those of the level's pickups that have not been taken.
class Pickups : public SystemWithState<std::vector<uint32_t>> {
public:
    static constexpr auto name = "pickups";

    explicit Pickups(World& world);

    void tick(World& world) override;

    void readLevel(const World& world) override;

    struct Source {
        EntityId entity;
        Pickup pickup;
        glm::vec3 position;
    };

    const Source& source(uint32_t index) const { return m_sources[index]; }

    /// Gives the player a pickup from wherever it lies.
    void give(World& world, const EntityId& entity);

private:
    std::vector<Source> m_sources;
};

class PickupPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    MeshHandle m_beam = makeCylinder(8, 0);
    MaterialHandle m_light = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
