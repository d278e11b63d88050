#include "runtime/scene/Model.h"

namespace skerry {

Model::Model(Data data) : m_rig(std::move(data.rig))
{
    std::vector<std::shared_ptr<const Texture>> textures;
    textures.reserve(data.textures.size());
    for (Texture& texture : data.textures)
        textures.push_back(std::make_shared<const Texture>(std::move(texture)));

    std::vector<Triangle> triangles;
    for (PartData& part : data.parts) {
        const Mesh& mesh = part.resting;
        m_bounds.add(mesh.bounds);
        const auto corner = [&](size_t index) { return mesh.vertices[mesh.indices[index]].position; };
        for (size_t i = 0; i < mesh.indices.size(); i += 3)
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});

        const Material material{Layer::Solid,     part.color,  part.glow,
                                part.doubleSided, part.cutOut, part.texture < 0 ? nullptr : textures[part.texture]};
        m_parts.push_back({std::make_shared<const Material>(material),
                           std::make_shared<const Mesh>(std::move(part.resting)),
                           std::make_shared<const Mesh>(std::move(part.skinned))});
    }
    m_triangleCount = static_cast<int>(triangles.size());
    m_triangles = std::make_unique<const TriangleIndex>(std::move(triangles));
}

void Model::draw(Frame& frame, const Instance& instance) const
{
    for (const Part& part : m_parts)
        frame.add(part.resting, part.material, instance);
}

void Model::drawPosed(Frame& frame, Instance instance, const Pose& pose) const
{
    instance.firstBone = frame.addBones(m_rig.skinningMatrices(pose));
    for (const Part& part : m_parts)
        frame.add(part.skinned, part.material, instance);
}

} // namespace skerry
