#include "plugins/lighting/editor/LampTree.h"

namespace skerry::light {

namespace {

/// A lamp's light, unshadowed. It fades as the renderer's own does.
glm::vec3 shineOf(const PointLight& lamp, glm::vec3 toward, float distance)
{
    const float nearness = std::max(0.0F, 1 - distance * distance / (lamp.reach * lamp.reach));
    const float inCone = lamp.cone <= -1 ? 1
                                         : glm::smoothstep(lamp.cone, glm::mix(lamp.cone, 1.0F, 0.3F),
                                                           glm::dot(-toward, lamp.direction));
    return lamp.color * (nearness * nearness * nearness * inCone);
}

float sumOf(glm::vec3 color)
{
    return color.r + color.g + color.b;
}

} // namespace

LampTree::LampTree(const std::vector<PointLight>& lamps, const std::vector<Surface>& surfaces) : m_lamps(lamps)
{
    std::vector<Node> leaves;
    for (const PointLight& lamp : lamps) {
        const Bounds point{lamp.position, lamp.position};
        leaves.push_back({point.grown(lamp.reach / 3), point.grown(lamp.reach),
                          sumOf(lamp.color) * lamp.reach * lamp.reach / 8, 0, static_cast<int>(leaves.size())});
    }
    for (const Surface& surface : surfaces) {
        const Mesh& mesh = *surface.draw.mesh;
        const Material& material = *surface.draw.material;
        for (size_t slot = 0; slot < mesh.indices.size() && sumOf(material.glow) > 0; slot += 3) {
            Glow& glow = m_glows.emplace_back(Glow{{}, material.glow, material.doubleSided});
            for (size_t corner = 0; corner < 3; ++corner)
                glow.corners[corner] = mesh.vertices[mesh.indices[slot + corner]].position;
            transformTriangles({&glow.corners, 1}, surface.draw.instance.transform);
            Bounds bounds;
            for (const glm::vec3& corner : glow.corners)
                bounds.add(corner);
            const float area =
                glm::length(glm::cross(glow.corners[1] - glow.corners[0], glow.corners[2] - glow.corners[0])) / 2;
            leaves.push_back(
                {bounds, bounds.grown(1e6F), sumOf(glow.color) * area / pi, 0, static_cast<int>(leaves.size())});
        }
    }
    std::erase_if(leaves, [](const Node& leaf) { return leaf.power <= 0; });
    if (!leaves.empty())
        build(leaves);
}

void LampTree::build(std::span<Node> leaves)
{
    const size_t index = m_nodes.size();
    m_nodes.push_back(leaves.front());
    if (leaves.size() == 1)
        return;
    for (const Node& leaf : leaves.subspan(1)) {
        m_nodes[index].bounds.add(leaf.bounds);
        m_nodes[index].influence.add(leaf.influence);
        m_nodes[index].power += leaf.power;
    }
    const glm::vec3 size = m_nodes[index].bounds.size();
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int one) { return size[one]; });
    std::ranges::stable_sort(leaves, {}, [&](const Node& leaf) { return leaf.bounds.center()[axis]; });
    build(leaves.first(leaves.size() / 2));
    m_nodes[index].second = static_cast<int>(m_nodes.size());
    build(leaves.subspan(leaves.size() / 2));
}

float LampTree::importanceOf(const Node& node, const Spot& spot) const
{
    const auto& [bounds, influence, power, second, source] = node;
    const glm::vec3 toward = bounds.center() - spot.position;
    if (second == 0 && source < std::ssize(m_lamps)) {
        const glm::vec3 way = directionOf(toward);
        return sumOf(shineOf(m_lamps[source], way, glm::length(toward))) * std::max(0.0F, glm::dot(way, spot.normal));
    }
    const glm::vec3 half = bounds.size() / 2.0F;
    const float above = glm::dot(toward, spot.normal) + glm::dot(half, glm::abs(spot.normal));
    if (above <= 0 || !influence.overlaps({spot.position, spot.position}))
        return 0;
    const float squared = glm::dot(toward, toward) + glm::dot(half, half) / 4 + 1e-6F;
    return power * std::min(1.0F, 0.1F + above / std::sqrt(squared)) / squared;
}

glm::vec3 LampTree::lightAt(const Spot& spot, const RayScene& rays, float choice, Random& random) const
{
    if (m_nodes.empty())
        return {};
    int index = 0;
    float chance = 1;
    while (m_nodes[index].second != 0) {
        const float first = importanceOf(m_nodes[index + 1], spot);
        const float both = first + importanceOf(m_nodes[m_nodes[index].second], spot);
        if (both <= 0)
            return {};
        const float share = first / both;
        const bool takesFirst = choice < share;
        chance *= takesFirst ? share : 1 - share;
        choice = std::min(0.999999F, takesFirst ? choice / share : (choice - share) / (1 - share));
        index = takesFirst ? index + 1 : m_nodes[index].second;
    }

    const auto source = static_cast<size_t>(m_nodes[index].source);
    const Glow* glow = source < m_lamps.size() ? nullptr : &m_glows[source - m_lamps.size()];
    glm::vec3 target = glow ? glow->corners[0] : m_lamps[source].position;
    if (glow) {
        const float root = std::sqrt(random.between(0, 1));
        target = glm::mix(target, glm::mix(glow->corners[1], glow->corners[2], random.between(0, 1)), root);
    }
    const float distance = glm::distance(target, spot.lifted());
    const glm::vec3 toward = directionOf(target - spot.lifted());
    glm::vec3 light = glow ? glow->color : shineOf(m_lamps[source], toward, distance);
    if (glow) {
        const glm::vec3 area =
            glm::cross(glow->corners[1] - glow->corners[0], glow->corners[2] - glow->corners[0]) / 2.0F;
        const float seen =
            glow->isTwoSided ? std::abs(glm::dot(area, toward)) : std::max(0.0F, -glm::dot(area, toward));
        // The second term keeps a point that nearly touches the triangle from flaring.
        light *= seen / (pi * distance * distance + seen / 16 + 1e-9F);
    }
    light *= std::max(0.0F, glm::dot(spot.normal, toward)) / chance;
    // A lamp usually hangs inside its own housing.
    const float clearance = glow ? 0.004F : 0.3F;
    return sumOf(light) > 0 && (distance < clearance || !rays.isBlocked({spot.lifted(), toward}, distance - clearance))
               ? light
               : glm::vec3(0);
}

} // namespace skerry::light
