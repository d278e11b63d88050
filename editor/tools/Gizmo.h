#pragma once

#include "editor/tools/ToolSettings.h"
#include "editor/tools/View.h"
#include "runtime/draw/Frame.h"

namespace skerry {

struct GizmoPart {
    enum class Kind : uint8_t { Axis, Plane, Ring, Center };

    Kind kind = Kind::Center;
    int axis = 0; ///< A plane or a ring goes by the axis that stands on it.

    bool operator==(const GizmoPart&) const = default;
};

/// The shape of the move, rotate or scale gizmo: how it looks, and where it can be grabbed.
struct Gizmo {
    GizmoMode mode = GizmoMode::Move;
    glm::vec3 pivot{};
    glm::mat3 axes{1};

    void draw(Frame& frame, std::optional<GizmoPart> active) const;
    std::optional<GizmoPart> partAt(const View& view, glm::vec2 pixel) const;

    /// The line that stands for a part: an arrow's shaft, the near half of a ring, or a single point.
    std::vector<glm::vec3> outlineOf(GizmoPart part, const View& view) const;

private:
    std::vector<GizmoPart> parts(const View& view) const;
};

} // namespace skerry
