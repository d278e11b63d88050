#pragma once

#include "editor/tools/Gesture.h"
#include "editor/tools/LevelDisplay.h"
#include "editor/tools/ToolSettings.h"

namespace skerry {

/// The guides of the entity that was selected last: its components' lines and handles, and a link to each entity that
/// it names. A link's handle is dragged onto another entity.
class SelectionGuides {
public:
    explicit SelectionGuides(Workbench& bench);

    struct Grip {
        QString component;
        Handle handle;
        QString linkProperty{}; ///< If it is the handle of a link.
    };

    const std::vector<Grip>& grips() const { return m_grips; }
    std::optional<size_t> gripAt(const View& view, glm::vec2 pixel) const;

    void draw(Frame& frame, std::optional<size_t> active) const;

    std::unique_ptr<Gesture> beginDrag(size_t grip, const ToolSettings& settings, const LevelDisplay& display) const;

private:
    void addLinks(const QString& component, const Fields& fields, glm::vec3 position);

    Workbench& m_bench;
    EntityId m_entity;
    std::vector<std::vector<glm::vec3>> m_lines;
    std::vector<Grip> m_grips;
};

} // namespace skerry
