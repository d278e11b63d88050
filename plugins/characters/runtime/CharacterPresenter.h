#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Draws every character in its pose, with a shadow under it.
class CharacterPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    MeshHandle m_disc = makeRing(20, 0);
    MaterialHandle m_shade = makePlainMaterial(Layer::Translucent);
};

/// A model without the right clip falls back to a near one, and then to standing still.
void drawCharacter(Frame& frame, const Model& model, const Instance& instance, ClipTime clip = {}, ClipTime fading = {},
                   float blend = 1);

} // namespace skerry
