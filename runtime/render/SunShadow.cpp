#include "runtime/render/SunShadow.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

SunShadow::SunShadow(const Frame& frame, const Preset& preset, float nearest)
{
    constexpr float halfDepth = 1000;
    const Camera& camera = frame.camera();
    const Lighting& lighting = frame.lighting;
    if (lighting.sun == glm::vec3(0) || lighting.isUnlit || camera.parallelDistance > 0 || nearest > halfDepth / 3)
        return;

    const glm::vec3 notAlong = std::abs(lighting.towardSun.y) < 0.99F ? up : glm::vec3(0, 0, 1);
    m_toSun = glm::scale(glm::mat4(1), {1, 1, -1 / halfDepth}) * glm::lookAt({}, -lighting.towardSun, notAlong);
    m_toSun[3].z = -transformPoint(m_toSun, camera.position).z;

    // Sizes change in steps and places by whole texels, or the edges of shadows would crawl as the camera moves.
    const float remove = nearest < 4 ? 0 : std::exp2(std::floor(2 * std::log2(nearest)) / 2);
    for (int i = 0; i < preset.cascades; ++i) {
        const float share = static_cast<float>(i + 1) / static_cast<float>(preset.cascades);
        const float radius = preset.shadowRadii[i] + 1.5F * remove * share;
        const float texel = 2 * radius / static_cast<float>(preset.shadowSide);
        const glm::vec2 center(transformPoint(m_toSun, camera.position + camera.forward() * (remove + 0.7F * radius)));
        m_cascades.push_back({glm::round(center / texel) * texel, radius, texel});
    }
}

unsigned SunShadow::cascadesOver(const Bounds& bounds) const
{
    const glm::vec2 center(transformPoint(m_toSun, bounds.center()));
    const glm::vec3 half = bounds.size() / 2.0F;
    const glm::vec2 reach(glm::abs(m_toSun[0]) * half.x + glm::abs(m_toSun[1]) * half.y +
                          glm::abs(m_toSun[2]) * half.z);
    unsigned bits = 0;
    for (size_t i = 0; i < m_cascades.size(); ++i) {
        const Cascade& cascade = m_cascades[i];
        const glm::vec2 gap = glm::abs(center - cascade.center) - reach;
        if (std::max(gap.x, gap.y) < cascade.radius && std::max(reach.x, reach.y) > 2 * cascade.texel)
            bits |= 1U << i;
    }
    return bits;
}

} // namespace skerry
