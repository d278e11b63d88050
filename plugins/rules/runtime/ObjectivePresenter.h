#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Shows the keys, what to do next, and where the boss is.
class ObjectivePresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    MeshHandle m_beam = makeCylinder(8, 0);
    MaterialHandle m_light = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
