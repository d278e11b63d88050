#include "runtime/scene/Model.h"

namespace skerry {

Model::Model(Data data)
    : m_rig(std::move(data.rig)), m_nodeNames(std::move(data.nodeNames)), m_blocks(Blocks::fromInt(data.blocks))
{
    const TextureHandles textures = shareTextures(std::move(data.textures));
    std::vector<Triangle> triangles;
    for (const PartData& part : data.parts)
        m_bounds.add(part.resting.bounds);
    for (PartData& part : data.parts) {
        const Mesh& mesh = part.resting;
        // The renderer culls by these, and knows no pose: they leave room for one, and for lying down.
        part.skinned.bounds = m_bounds.grown(0.45F * glm::length(m_bounds.size()));
        const auto corner = [&](size_t index) { return mesh.vertices[mesh.indices[index]].position; };
        for (size_t i = 0; i < mesh.indices.size(); i += 3)
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
        m_parts.push_back({part.slot, part.finish.make(textures), std::make_shared<const Mesh>(std::move(part.resting)),
                           std::make_shared<const Mesh>(std::move(part.skinned))});
    }
    m_triangleCount = static_cast<int>(triangles.size());
    m_colliderHash = hashOf(data.collider.empty() ? triangles : data.collider);
    m_triangles = std::make_unique<const TriangleIndex>(std::move(triangles));
    if (!data.collider.empty())
        m_collider = std::make_unique<const TriangleIndex>(std::move(data.collider));
}

std::optional<size_t> Model::partAt(const Ray& ray) const
{
    const auto span = m_bounds.grown(0.01F).span(ray);
    const auto triangle = span ? m_triangles->firstBetween(ray.at(span->first), ray.at(span->second)) : std::nullopt;
    size_t end = 0;
    for (size_t part = 0; triangle && part < m_parts.size(); ++part) {
        end += m_parts[part].resting->indices.size() / 3;
        if (std::cmp_less(*triangle, end))
            return part;
    }
    return std::nullopt;
}

void Model::draw(Frame& frame, const Instance& instance) const
{
    for (const Part& part : m_parts)
        frame.add(part.resting, part.finish.material, instance);
}

void Model::drawPosed(Frame& frame, Instance instance, const Pose& pose) const
{
    instance.firstBone = frame.addBones(m_rig.skinningMatrices(pose));
    drawSkinned(frame, instance);
}

void Model::drawSkinned(Frame& frame, const Instance& instance) const
{
    for (const Part& part : m_parts)
        frame.add(part.skinned, part.finish.material, instance);
}

} // namespace skerry
