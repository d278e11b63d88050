#include "plugins/lighting/runtime/Probes.h"

namespace skerry::light {

namespace {

constexpr glm::vec3 gridShift{0.37F, 0.31F, 0.43F};

glm::ivec3 cornerOf(int index)
{
    return {index % 2, index / 2 % 2, index / 4};
}

} // namespace

glm::vec3 Probe::directionThrough(int face, glm::vec2 place)
{
    const int axis = face / 2;
    glm::vec3 way{};
    way[axis] = face % 2 == 0 ? -1 : 1;
    way[(axis + 1) % 3] = place.x * 2 / side - 1;
    way[(axis + 2) % 3] = place.y * 2 / side - 1;
    return glm::normalize(way);
}

size_t Probe::sightToward(glm::vec3 way)
{
    const glm::vec3 size = glm::abs(way);
    int axis = size.x > size.y ? 0 : 1;
    if (size.z > size[axis])
        axis = 2;
    const glm::vec2 across = glm::vec2(way[(axis + 1) % 3], way[(axis + 2) % 3]) / (size[axis] + 1e-9F);
    const glm::ivec2 place = glm::clamp(glm::ivec2((across + 1.0F) * (side / 2.0F)), 0, side - 1);
    return ((axis * 2 + (way[axis] < 0 ? 0 : 1)) * side + place.y) * side + place.x;
}

glm::vec3 positionOfNode(glm::ivec3 node, float spacing)
{
    return (glm::vec3(node) + gridShift) * spacing;
}

glm::vec3 nodeSpace(glm::vec3 position, float spacing)
{
    return position / spacing - gridShift;
}

uint64_t keyOfNode(glm::ivec3 node)
{
    const auto bits = [](int value) { return static_cast<uint64_t>(value) & 0x1fffffU; };
    return bits(node.x) | bits(node.z) << 21U | bits(node.y) << 42U;
}

ProbeField::ProbeField(const std::vector<Probe>& probes, float spacing) : m_spacing(spacing)
{
    m_cells.reserve(2 * probes.size());
    for (const Probe& probe : probes) {
        for (int corner = 0; corner < 8 && probe.isBuried == 0; ++corner)
            m_cells[keyOfNode(probe.node - cornerOf(corner))][corner] = &probe;
    }
}

std::optional<glm::vec4> ProbeField::lightAt(glm::vec3 position) const
{
    const glm::vec3 place = nodeSpace(position, m_spacing);
    const auto cell = m_cells.find(keyOfNode(glm::floor(place)));
    if (cell == m_cells.end())
        return std::nullopt;
    glm::vec4 sum(0);
    glm::vec4 darkest(std::numeric_limits<float>::max());
    float weights = 0;
    for (const Probe* probe : cell->second) {
        if (!probe)
            continue;
        darkest = glm::min(darkest, probe->light);
        const glm::vec3 way = place - glm::vec3(probe->node);
        // Fades out toward the end of its sight, so that a moving thing's light does not jump.
        const float room = static_cast<float>(probe->sights[Probe::sightToward(way)]) * (2.0F / 255) - glm::length(way);
        const glm::vec3 nearness = 1.001F - glm::abs(way);
        const float weight = nearness.x * nearness.y * nearness.z * std::clamp(room * 6, 0.0F, 1.0F);
        sum += probe->light * weight;
        weights += weight;
    }
    return weights > 0 ? sum / weights : darkest;
}

} // namespace skerry::light
