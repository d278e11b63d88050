#include "plugins/animation/runtime/Limb.h"

#include "runtime/animation/Posing.h"

namespace skerry {

Limb::Limb(const Puppet& puppet, const Arm& arm, const std::vector<bool>& nodes)
{
    const glm::mat4 toSocket = glm::inverse(puppet.socketOf(arm, puppet.rig().rest));
    const float scale = standardHeight / puppet.height();
    for (const Model::Part& part : puppet.model().parts()) {
        Mesh piece;
        const std::vector<uint32_t>& indices = part.skinned->indices;
        for (size_t first = 0; first + 2 < indices.size(); first += 3) {
            const std::span corners = std::span(indices).subspan(first, 3);
            if (!std::ranges::all_of(corners,
                                     [&](uint32_t corner) { return nodes[leadingNode(puppet.model(), part, corner)]; }))
                continue;
            for (const uint32_t corner : corners) {
                Vertex vertex = part.resting->vertices[corner];
                vertex.position = transformPoint(toSocket, vertex.position) * scale;
                vertex.normal = glm::mat3(toSocket) * vertex.normal;
                piece.indices.push_back(static_cast<uint32_t>(piece.vertices.size()));
                piece.addVertex(vertex);
            }
        }
        if (!piece.indices.empty())
            m_pieces.emplace_back(std::make_shared<const Mesh>(std::move(piece)), part.finish.material);
    }
}

Limb Limb::armOf(const Puppet& puppet, const Arm& arm)
{
    std::vector<bool> nodes = arm.nodes;
    for (const int prop : arm.ownProps)
        nodes[prop] = false;
    return {puppet, arm, nodes};
}

Limb Limb::propOf(const Puppet& puppet, const Arm& arm)
{
    return arm.ownProps.empty() ? Limb() : Limb(puppet, arm, branchOf(puppet.rig(), arm.ownProps.front()));
}

void Limb::draw(Frame& frame, const Instance& instance) const
{
    for (const auto& [mesh, material] : m_pieces)
        frame.add(mesh, material, instance);
}

} // namespace skerry
