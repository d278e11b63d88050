#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Draws gates and platforms between ticks, and the checkpoints.
class FixturePresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    void drawCheckpoints(const World& world, Frame& frame) const;

    MeshHandle m_ring = makeRing(32, 0.86F);
    MaterialHandle m_light = makePlainMaterial(Layer::Translucent);
};

/// A checkpoint's model stands beside the place that the player returns to.
glm::mat4 checkpointModelTransform(const glm::mat4& checkpoint);

} // namespace skerry
