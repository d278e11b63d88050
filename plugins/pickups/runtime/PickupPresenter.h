#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Draws the loose items, and a shaft of light that shows from afar where the keys are.
class PickupPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    MeshHandle m_beam = makeCylinder(8, 0);
    MaterialHandle m_light = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
