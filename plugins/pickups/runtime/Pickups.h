#pragma once

#include "plugins/pickups/runtime/Pickup.h"
#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String pickedUp("picked_up");
} // namespace events

/// One that has not been taken.
struct LyingPickup {
    uint32_t source = 0; ///< Which of the level's pickups it is.
    glm::vec3 position{};

    void fields(auto& archive) { archive(source, position); }
};

class Pickups : public SystemWithState<std::vector<LyingPickup>> {
public:
    static constexpr auto name = "pickups";

    explicit Pickups(World& world);

    void tick(World& world) override;

    const Pickup& sourceOf(const LyingPickup& lying) const { return m_sources[lying.source]; }

private:
    std::vector<Pickup> m_sources;
};

class PickupPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    MeshHandle m_beam = makeCylinder(8, 0);
    MaterialHandle m_light = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
