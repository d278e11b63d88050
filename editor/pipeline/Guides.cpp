#include "editor/pipeline/Guides.h"

namespace skerry {

namespace {

float toCentimetres(float metres)
{
    return std::round(metres * 100) / 100;
}

} // namespace

void Guides::addRadius(const QString& property, glm::vec3 center, float radius, glm::vec3 direction)
{
    constexpr int segments = 48;
    std::vector<glm::vec3>& circle = lines.emplace_back();
    for (int i = 0; i <= segments; ++i)
        circle.push_back(center + forwardOf(2 * pi * static_cast<float>(i) / segments) * radius);
    handles.push_back({center + direction * radius, direction, [=](glm::vec3 point) {
                           return Fields{
                               {property, toCentimetres(std::max(0.0F, glm::dot(point - center, direction)))}};
                       }});
}

void Guides::addVolume(const QString& property, glm::vec3 center, glm::vec2 size, float height)
{
    const glm::vec3 half(size.x / 2, height / 2, size.y / 2);
    const std::array<glm::vec3, 4> corners{{{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}}};
    for (size_t i = 0; i < corners.size(); ++i) {
        const glm::vec3 from = center + corners[i] * half;
        const glm::vec3 to = center + corners[(i + 1) % corners.size()] * half;
        lines.push_back({to, from, from + up * height, to + up * height});
    }
    for (const glm::vec3 side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
        handles.push_back({center + side * half, side, [=](glm::vec3 point) {
                               glm::vec2 changed = size;
                               changed[side.x == 0 ? 1 : 0] = toCentimetres(2 * glm::dot(point - center, side));
                               return Fields{{property, changed}};
                           }});
    }
}

} // namespace skerry
