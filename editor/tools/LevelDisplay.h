#pragma once

#include "editor/document/Workbench.h"
#include "editor/tools/View.h"

namespace skerry {

/// A level as the editor shows it: scenery, markers, an icon for whatever has neither, and the selection's outline.
/// What can be seen can be picked.
class LevelDisplay : public QObject {
public:
    explicit LevelDisplay(Workbench& bench);

    void draw(Frame& frame) const;

    /// A part of a prefab stands for its instance, until that is selected.
    std::optional<EntityId> pick(const View& view, glm::vec2 pixel) const;

    /// All that lie wholly inside a rectangle of the picture.
    EntityIds pickInBox(const View& view, glm::vec2 low, glm::vec2 high) const;

    /// With its descendants.
    Bounds boundsOf(const EntityId& id) const;

    /// Lowers or raises each of the selection onto the solid surface under it.
    void dropSelectionToGround() const;

private:
    struct ShownIcon {
        EntityId id;
        glm::vec2 pixel;
        float distance;
    };

    void followEdit(const EntityIds& ids);
    Bounds surfaceBounds(const EntityId& id) const;
    bool isPickable(const EntityId& id) const
    {
        return !m_bench.hidden().contains(id) && !m_bench.locked().contains(id);
    }

    /// Nearest first, and not so many that they hide the level.
    std::vector<ShownIcon> iconsInView(const View& view) const;

    Workbench& m_bench;
    QHash<EntityId, glm::vec3> m_iconPositions;
    SpatialIndex<glm::vec3> m_icons;
    mutable std::optional<QSet<EntityId>> m_highlighted;
};

/// The name of the picture in resources/icons that stands for an entity.
QString iconNameOf(const Entity& entity);

} // namespace skerry
