#pragma once

#include "runtime/simulation/Presenter.h"

namespace skerry {

/// Marks the ground that a heavy strike is about to sweep, and fills the mark as the blow nears.
class WarningPresenter : public Presenter {
public:
    WarningPresenter();

    void draw(const World& world, float blend, Frame& frame) override;

private:
    MeshHandle m_fan;
    MeshHandle m_rim;
    MaterialHandle m_material = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
