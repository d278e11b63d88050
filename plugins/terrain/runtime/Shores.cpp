#include "plugins/terrain/runtime/Shores.h"

namespace skerry {

Shallows::Shallows(const Bounds& area, float depth, MaterialHandle material)
    : m_area(area), m_depth(depth), m_material(std::move(material))
{}

void Shallows::draw(const Bed& bed, float lift, Frame& frame) const
{
    if (!m_sheets.contains(bed.mesh))
        std::erase_if(m_sheets, [](const auto& entry) { return entry.first.expired(); });
    Sheet& sheet = m_sheets[bed.mesh];
    if (!sheet.mesh || sheet.transform != bed.transform)
        sheet = {bed.transform, makeSheet(bed)};
    frame.add(sheet.mesh, m_material, {uprightTransform(up * lift, 0)});
}

MeshHandle Shallows::makeSheet(const Bed& bed) const
{
    constexpr float aboveWaves = 1;
    const Bounds shallow{m_area.min - up * m_depth, m_area.max + up * aboveWaves};
    auto sheet = std::make_shared<Mesh>();
    if (!shallow.overlaps(bed.mesh->bounds.transformed(bed.transform)))
        return sheet;

    std::vector<glm::vec3> points;
    for (const Vertex& vertex : bed.mesh->vertices) {
        const glm::vec3 point = points.emplace_back(transformPoint(bed.transform, vertex.position));
        sheet->addVertex({glm::clamp(point, m_area.min, m_area.max), up, {m_area.min.y - point.y, 0}});
    }
    for (size_t i = 0; i < bed.mesh->indices.size(); i += 3) {
        const auto corners = std::span(bed.mesh->indices).subspan(i, 3);
        Bounds triangle;
        for (const uint32_t corner : corners)
            triangle.add(points[corner]);
        if (triangle.overlaps(shallow))
            sheet->indices.insert(sheet->indices.end(), corners.begin(), corners.end());
    }
    return sheet;
}

void Shores::addBed(const Bed& bed, Frame& frame)
{
    m_beds.push_back(bed);
    // The water is not selected along with its bed.
    const bool highlights = std::exchange(frame.highlights, false);
    for (const auto& [shallows, lift] : m_waters)
        shallows->draw(bed, lift, frame);
    frame.highlights = highlights;
}

void Shores::addWater(const std::shared_ptr<const Shallows>& shallows, float lift, Frame& frame)
{
    m_waters.emplace_back(shallows, lift);
    for (const Bed& bed : m_beds)
        shallows->draw(bed, lift, frame);
}

} // namespace skerry
