#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Shows a bar over whoever is wounded, but for the player and bosses, whose health the HUD has.
class HealthPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    void drawFloatingBar(Frame& frame, glm::vec3 center, float fraction) const;

    MeshHandle m_square = makeSquare();
    MaterialHandle m_flat = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
