#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

struct Snapping {
    float grid = 0.5F;
    float angle = 15;
    float scale = 0.25F;
    bool surface = true;
    bool alignToSurface = false;

    static PropertyTable<Snapping> table()
    {
        using Self = Snapping;
        return PropertyTable<Self>("snapping", Text::tr("The steps that gizmos snap to."))
            .number("grid", &Self::grid, {0.001F, 100, "m"}, Text::tr("The step for moving."))
            .number("angle", &Self::angle, {0.1F, 180, "°"}, Text::tr("The step for rotating."))
            .number("scale", &Self::scale, {0.001F, 10}, Text::tr("The step for scaling."))
            .flag("surface", &Self::surface,
                  Text::tr("The move gizmo's centre sticks to the surface under the pointer."))
            .flag("align_to_surface", &Self::alignToSurface,
                  Text::tr("It also tilts the selection to stand on that surface."));
    }
};

enum class GizmoMode : uint8_t { Move, Rotate, Scale };

struct ToolSettings {
    GizmoMode mode = GizmoMode::Move;
    bool isLocal = false;
    bool snaps = false; ///< Holding Ctrl does the opposite.
    Fields snappingFields;

    Snapping snapping() const { return tableOf<Snapping>().read(snappingFields); }
    bool snapsWith(Qt::KeyboardModifiers modifiers) const { return snaps != modifiers.testFlag(Qt::ControlModifier); }
};

/// A number or a vector.
template <typename T>
T snapped(T value, float step)
{
    return glm::round(value / step) * step;
}

} // namespace skerry
