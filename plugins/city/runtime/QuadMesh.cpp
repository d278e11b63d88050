#include "plugins/city/runtime/QuadMesh.h"

namespace skerry::city {

namespace {

/// Quads overlap by this much, or the rasteriser would show pinholes where one ends part way along another.
constexpr float overlap = 0.004F;

/// The share of its colour that a surface in a room shows by the room's own lamps, by face.
constexpr std::array lamplight{0.3F, 0.24F, 0.2F, 0.36F, 0.2F, 0.33F};

} // namespace

glm::vec2 texturePlaceOf(glm::vec3 point, int face)
{
    if (face / 2 == 1)
        return {point.x, point.z};
    return {face / 2 == 0 ? point.z : point.x, -point.y};
}

QuadMesh::QuadMesh(const Substances& substances, float voxelSize, size_t expectedQuads)
    : m_substances(substances), m_voxelSize(voxelSize)
{
    m_mesh.vertices.reserve(4 * expectedQuads);
    m_mesh.details.reserve(4 * expectedQuads);
    m_mesh.indices.reserve(6 * expectedQuads);
}

void QuadMesh::add(Bounds flat, int face, Voxel voxel, Zone seenFrom)
{
    const Substance& substance = m_substances.of(voxel);
    const VoxelMaterial& material = substance.material;
    const bool isIndoors = seenFrom != Zone::Outdoors;
    if (isIndoors && material.clearFromIndoors)
        return;

    const float wear =
        isSolid(voxel) ? static_cast<float>(wearOf(voxel)) / static_cast<float>(substance.durability()) : 0;
    const float glow = std::max(material.glow * (1 - wear), isIndoors ? lamplight[face] : 0);
    const VertexDetail detail{substance.layer, static_cast<uint8_t>(std::lrint(255 * glow)),
                              static_cast<uint8_t>(std::ceil(255 * std::min(wear, 1.0F)))};
    const glm::u8vec4 color = packColor({material.color, 1});
    const glm::vec3 normal = faceNormals[face];
    const glm::vec3 margin = (1.0F - glm::abs(normal)) * overlap;
    flat = {flat.min - margin, flat.max + margin};

    const auto first = static_cast<uint32_t>(m_mesh.vertices.size());
    const float repeats = m_voxelSize / material.textureSize;
    for (const glm::vec3& corner : cornersOf(flat, face)) {
        // A wall is a cell thick, so this starts each tile at the floor and at the side of a bay.
        m_mesh.vertices.push_back(
            {corner, normal, texturePlaceOf(corner - 0.25F / m_voxelSize, face) * repeats, color});
        m_mesh.details.push_back(detail);
    }
    m_mesh.indices.insert(m_mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    m_mesh.bounds.add(flat);
}

} // namespace skerry::city
