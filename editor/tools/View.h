#pragma once

#include "runtime/draw/Camera.h"
#include "runtime/draw/Hud.h"

namespace skerry {

/// A camera and the size of its picture, which is what tools need to relate pixels to the level.
struct View {
    Camera camera;
    glm::vec2 size{1};

    Ray rayThrough(glm::vec2 pixel) const { return camera.rayThrough(pixel, size); }
    std::optional<glm::vec2> project(glm::vec3 point) const { return camera.project(point, size); }

    /// In the units of a frame's HUD.
    QPointF toHud(glm::vec2 pixel) const { return QPointF(pixel.x, pixel.y) * Hud::height / size.y; }

    /// Handles keep their size on screen: this is the length, at a point, of a hundredth of the picture's height.
    float handleUnitAt(glm::vec3 point) const
    {
        const float depth = std::max(glm::dot(point - camera.position, camera.forward()), Camera::nearPlane);
        return (camera.parallelDistance > 0 ? camera.parallelDistance : depth) * std::tan(camera.fieldOfView / 2) / 50;
    }
};

} // namespace skerry
