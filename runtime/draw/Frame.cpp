#include "runtime/draw/Frame.h"

namespace skerry {

Frame::Frame(const Camera& camera, glm::vec2 size)
    : m_camera(camera), m_size(glm::max(size, 1.0F)), m_frustum(camera.viewProjection(m_size.x / m_size.y))
{
    hud.width = Hud::height * m_size.x / m_size.y;
}

void Frame::add(const MeshHandle& mesh, const MaterialHandle& material, const Instance& instance)
{
    if (!mesh->indices.empty())
        m_draws.push_back({mesh, material, instance, highlights});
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
