#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Tells the HUD what to do next and where, and shows from afar where the boss is.
class ObjectivePresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    std::vector<glm::vec3> unsolvedPuzzles(const World& world);

    std::optional<std::vector<EntityId>> m_puzzles;
    MeshHandle m_beam = makeCylinder(8, 0);
    MaterialHandle m_light = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
