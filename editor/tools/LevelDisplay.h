#pragma once

#include "editor/document/Workbench.h"
#include "editor/tools/View.h"

namespace skerry {

/// A level as the editor shows it: scenery, markers, a pin for whatever has neither, the selection, and a grid.
/// What can be seen can be picked.
class LevelDisplay : public QObject {
public:
    explicit LevelDisplay(Workbench& bench);

    void draw(Frame& frame) const;

    std::optional<EntityId> pick(const View& view, glm::vec2 pixel) const;

    /// With their descendants.
    Bounds boundsOf(const EntityIds& ids) const;

private:
    Bounds surfaceBounds(const EntityId& id) const;
    const std::vector<std::pair<EntityId, glm::vec3>>& pins() const;
    void drawBox(Frame& frame, const Bounds& bounds) const;
    void drawGrid(Frame& frame) const;

    Workbench& m_bench;
    mutable std::optional<std::vector<std::pair<EntityId, glm::vec3>>> m_pins;
    MeshHandle m_rod = makeCylinder(4);
    MeshHandle m_cone = makeCylinder(4, 0);
    MaterialHandle m_solid = makePlainMaterial(Layer::Solid);
    MaterialHandle m_translucent = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
