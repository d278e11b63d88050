#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Shows health: the player's and the boss's on the HUD, and a bar over anyone else who is wounded.
class HealthPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    void drawFloatingBar(Frame& frame, glm::vec3 center, float fraction) const;

    MeshHandle m_square = makeSquare();
    MaterialHandle m_flat = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
