#pragma once

#include "editor/tools/View.h"
#include "runtime/draw/Frame.h"

// Drawing and aiming at the editor's own marks. Widths are in handle units, so marks keep their size on screen.

namespace skerry {

void drawLine(Frame& frame, glm::vec3 from, glm::vec3 to, glm::vec4 color, float width = 0.14F,
              Layer layer = Layer::Overlay);
void drawPolyline(Frame& frame, std::span<const glm::vec3> points, glm::vec4 color, float width = 0.14F);
void drawArrowhead(Frame& frame, glm::vec3 base, glm::vec3 tip, glm::vec4 color, float width);
void drawDot(Frame& frame, glm::vec3 center, glm::vec4 color, float radius);
void drawPatch(Frame& frame, glm::vec3 corner, glm::vec3 oneSide, glm::vec3 otherSide, glm::vec4 color);

/// Words on a dark tag, centred on a pixel.
void drawTag(Frame& frame, glm::vec2 pixel, const QString& text);

inline constexpr glm::vec4 activeColor{1, 0.85F, 0.1F, 1};

/// In handle units on screen; huge if the line cannot be seen.
float screenDistance(const View& view, glm::vec2 pixel, glm::vec3 from, glm::vec3 to);

std::optional<glm::vec3> meetPlane(const Ray& ray, glm::vec3 point, glm::vec3 normal);

/// The point of a line that the ray passes nearest; nothing when looking along it.
std::optional<glm::vec3> meetLine(const Ray& ray, glm::vec3 point, glm::vec3 axis);

} // namespace skerry
