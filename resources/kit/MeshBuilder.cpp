#include "resources/kit/MeshBuilder.h"

#include <algorithm>

namespace skerry::kit {
namespace {

std::vector<Vec3> ringPoints(const Ring& ring, int sides, Vec3 across = {1, 0, 0}, Vec3 front = {0, 0, 1})
{
    std::vector<Vec3> points;
    for (const Vec2 point : oval({0, 0}, {ring.radius.x, ring.radius.z}, sides))
        points.push_back(ring.centre + across * point.x - front * point.y);
    return points;
}

std::vector<Ring> ellipsoidRings(Vec3 centre, Vec3 radii, int stacks)
{
    std::vector<Ring> rings;
    for (int stack = 0; stack <= stacks; ++stack) {
        const float angle = pi * ratio(stack, stacks);
        const float width = stack == stacks ? 0 : std::sin(angle);
        rings.push_back({centre - Vec3(0, radii.y * std::cos(angle), 0), {radii.x * width, radii.z * width}});
    }
    return rings;
}

Vec3 smoothNormal(const std::vector<std::vector<Vec3>>& loops, std::size_t ring, std::size_t side)
{
    const std::size_t sides = loops[ring].size();
    const auto& below = loops[ring == 0 ? 0 : ring - 1];
    const auto& above = loops[std::min(ring + 1, loops.size() - 1)];
    // A closed ring has no tangent, so it borrows its neighbour's.
    const bool closed = loops[ring][0] == loops[ring][1];
    const auto& neighbour = ring == 0 ? above : below;
    const auto& loop = closed ? neighbour : loops[ring];
    const Vec3 around = loop[(side + 1) % sides] - loop[(side + sides - 1) % sides];
    return glm::normalize(glm::cross(around, above[side] - below[side]));
}

} // namespace

std::vector<Vec2> oval(Vec2 centre, Vec2 radii, int corners)
{
    std::vector<Vec2> points;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = tau * ratio(2 * corner + 1, 2 * corners);
        points.push_back(centre + radii * Vec2(std::sin(angle), -std::cos(angle)));
    }
    return points;
}

MeshBuilder& MeshBuilder::paint(Rgb color)
{
    m_color = toLinear(color);
    return *this;
}

MeshBuilder& MeshBuilder::bind(Binding binding)
{
    m_binding = binding;
    return *this;
}

MeshBuilder& MeshBuilder::shade(Shading shading)
{
    m_shading = shading;
    return *this;
}

void MeshBuilder::polygon(const std::vector<Vec3>& corners)
{
    const auto vertex = [&](std::size_t index) { return Vertex{corners[index], {}, m_color, m_binding}; };
    for (std::size_t index = 2; index < corners.size(); ++index)
        triangle({vertex(0), vertex(index - 1), vertex(index)}, Shading::Flat);
}

void MeshBuilder::lathe(int sides, const std::vector<Ring>& rings)
{
    std::vector<Loop> loops;
    loops.reserve(rings.size());
    for (const Ring& ring : rings)
        loops.push_back(ringPoints(ring, sides));
    stitch(rings, loops);
}

void MeshBuilder::tube(int sides, const std::vector<Ring>& rings)
{
    const int last = static_cast<int>(rings.size()) - 1;
    const auto centre = [&](int index) { return rings[std::clamp(index, 0, last)].centre; };
    std::vector<Loop> loops;
    Vec3 front(0, 0, 1);
    for (int index = 0; index <= last; ++index) {
        const int reach = centre(index + 1) == centre(index - 1) ? 2 : 1; // a flat cap repeats its centre
        const Vec3 along = glm::normalize(centre(index + reach) - centre(index - reach));
        if (std::abs(glm::dot(along, front)) > 0.9F)
            front = {0, 1, 0};
        const Vec3 across = glm::normalize(glm::cross(along, front));
        front = glm::cross(across, along);
        loops.push_back(ringPoints(rings[index], sides, across, front));
    }
    stitch(rings, loops);
}

void MeshBuilder::spike(Vec3 root, Vec3 bend, Vec3 tip, float radius)
{
    tube(4, {{root, {radius, 0.7F * radius}}, {bend, {0.85F * radius, 0.6F * radius}}, {tip, 0}});
}

void MeshBuilder::ellipsoid(Vec3 centre, Vec3 radii, int sides, int stacks)
{
    lathe(sides, ellipsoidRings(centre, radii, stacks));
}

void MeshBuilder::lump(Vec3 centre, Vec3 radii, int sides, int stacks, Random& random)
{
    const std::vector<Ring> rings = ellipsoidRings(centre, radii, stacks);
    std::vector<Loop> loops;
    float heading = random.between(0, 360);
    for (const Ring& ring : rings) {
        // Staggered rings make even triangles instead of a globe's grid.
        heading += 180 * ratio(1, sides);
        const Quat turn = rotation({0, heading, 0});
        Loop loop = ringPoints(ring, sides, turn * Vec3(1, 0, 0), turn * Vec3(0, 0, 1));
        for (Vec3& point : loop)
            point = glm::mix(centre, point, ring.radius.x > 0 ? random.between(0.92, 1.1) : 0.92F);
        loops.push_back(loop);
    }
    stitch(rings, loops);
}

void MeshBuilder::prism(const std::vector<Vec2>& outline, float depth)
{
    Loop front;
    Loop back;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 from = outline[index];
        const Vec2 to = outline[(index + 1) % outline.size()];
        front.emplace_back(from, depth / 2);
        back.emplace_back(from, -depth / 2);
        polygon({front.back(), back.back(), {to, -depth / 2}, {to, depth / 2}});
    }
    std::reverse(back.begin() + 1, back.end());
    polygon(front);
    polygon(back);
}

void MeshBuilder::box(Vec3 centre, Vec3 size)
{
    const Vec2 half = Vec2(size) / 2.0F;
    placed(centre, {}, [&] { prism({-half, {half.x, -half.y}, half, {-half.x, half.y}}, size.z); });
}

void MeshBuilder::profile(const std::vector<Vec2>& outline, float width)
{
    placed({}, {0, -90, 0}, [&] { prism(outline, width); });
}

void MeshBuilder::rod(int sides, Vec3 from, Vec3 to, float radius)
{
    tube(sides, {{from, 0}, {from, radius}, {to, radius}, {to, 0}});
}

void MeshBuilder::edited(const Draw& draw, const std::function<void(Vertex&)>& edit)
{
    const std::size_t first = m_mesh.size();
    draw();
    for (std::size_t index = first; index < m_mesh.size(); ++index)
        edit(m_mesh[index]);
}

void MeshBuilder::placed(Vec3 position, Vec3 degrees, const Draw& draw)
{
    const Quat turn = rotation(degrees);
    edited(draw, [&](Vertex& vertex) {
        vertex.position = position + turn * vertex.position;
        vertex.normal = turn * vertex.normal;
    });
}

void MeshBuilder::mirrored(const Draw& draw)
{
    Mesh image;
    edited(draw, [&](Vertex vertex) {
        vertex.position.x *= -1;
        vertex.normal.x *= -1;
        vertex.binding = {opposite(vertex.binding.first), opposite(vertex.binding.second)};
        image.push_back(vertex);
    });
    // Reversing the order restores the winding that the mirror turned over.
    m_mesh.insert(m_mesh.end(), image.rbegin(), image.rend());
}

void MeshBuilder::frontAndBack(const Draw& draw)
{
    draw();
    placed({}, {0, 180, 0}, draw);
}

void MeshBuilder::triangle(std::array<Vertex, 3> corners, Shading shading)
{
    const Vec3 area = glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
    if (glm::length(area) < 1e-7F)
        return;
    for (Vertex& corner : corners) {
        if (shading == Shading::Flat)
            corner.normal = glm::normalize(area);
        m_mesh.push_back(corner);
    }
}

void MeshBuilder::stitch(const std::vector<Ring>& rings, const std::vector<Loop>& loops)
{
    Vec3 color = m_color;
    Binding lower = rings[0].binding.value_or(m_binding);
    for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        if (rings[ring].color)
            color = toLinear(*rings[ring].color);
        const Binding upper = rings[ring + 1].binding.value_or(lower);
        const std::size_t sides = loops[ring].size();
        const auto vertex = [&](std::size_t step, std::size_t side) {
            return Vertex{loops[ring + step][side % sides], smoothNormal(loops, ring + step, side % sides), color,
                          step == 0 ? lower : upper};
        };
        for (std::size_t side = 0; side < sides; ++side) {
            triangle({vertex(0, side), vertex(0, side + 1), vertex(1, side)}, m_shading);
            triangle({vertex(0, side + 1), vertex(1, side + 1), vertex(1, side)}, m_shading);
        }
        lower = upper;
    }
}

} // namespace skerry::kit
