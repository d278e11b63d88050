#include "runtime/draw/Frame.h"

namespace skerry {

Frame::Frame(const Camera& camera, glm::vec2 size)
    : m_camera(camera), m_size(glm::max(size, 1.0F)), m_frustum(camera.viewProjection(m_size.x / m_size.y))
{
    hud.width = Hud::height * m_size.x / m_size.y;
}

bool Frame::sees(const Bounds& bounds) const
{
    constexpr float farthestShadow = 300;
    constexpr float longestShadow = 150;
    if (lighting.sun == glm::vec3(0) || bounds.distanceTo(m_camera.position) > farthestShadow)
        return isInView(bounds);
    // The ground is not known here: it is taken to be a little below the thing or the viewer.
    const float drop = bounds.max.y - std::min(bounds.min.y - 1, m_camera.position.y - 4);
    return m_frustum.touches(bounds, -lighting.towardSun *
                                         std::min(drop / std::max(lighting.towardSun.y, 0.1F), longestShadow));
}

void Frame::add(const MeshHandle& mesh, const MaterialHandle& material, const Instance& instance)
{
    if (!mesh->indices.empty())
        m_draws.push_back({mesh, material, instance, highlights, isInHand});
}

void Frame::rehearse(const Frame& other)
{
    for (const Draw& draw : other.m_draws)
        add(draw.mesh, draw.material, {glm::mat4(0)});
}

void Frame::replaceMaterials(const MaterialHandle& material)
{
    for (Draw& draw : m_draws) {
        if (draw.material->layer == Layer::Solid)
            draw.material = material;
    }
}

int Frame::addBones(std::span<const glm::mat4> bones)
{
    const auto first = static_cast<int>(m_bones.size());
    m_bones.insert(m_bones.end(), bones.begin(), bones.end());
    return first;
}

} // namespace skerry
