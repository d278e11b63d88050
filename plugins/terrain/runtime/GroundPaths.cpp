#include "plugins/terrain/runtime/GroundPaths.h"

namespace skerry {

namespace {

constexpr int piecesPerSpan = 8;

/// Plants keep this far from a path's edge, and its paint fades over as much.
constexpr float verge = 0.6F;

} // namespace

std::vector<glm::vec3> courseOf(const GroundPath& path)
{
    const int count = static_cast<int>(path.points.size());
    const auto point = [&](int i) { return path.points[std::clamp(i, 0, count - 1)].at; };
    std::vector<glm::vec3> course;
    for (int i = 0; i + 1 < count; ++i) {
        // Tangents as long as their own span keep a short span between long ones from looping.
        const float length = glm::distance(point(i), point(i + 1));
        const glm::vec3 leaving = point(i) + directionOf(point(i + 1) - point(i - 1)) * (length / 3);
        const glm::vec3 arriving = point(i + 1) - directionOf(point(i + 2) - point(i)) * (length / 3);
        for (int piece = 0; piece < piecesPerSpan; ++piece) {
            const float t = static_cast<float>(piece) / piecesPerSpan;
            const float s = 1 - t;
            course.push_back(s * s * s * point(i) + 3 * s * t * (s * leaving + t * arriving) +
                             t * t * t * point(i + 1));
        }
    }
    if (count > 0)
        course.push_back(point(count - 1));
    return course;
}

float shareAlong(glm::vec3 from, glm::vec3 to, glm::vec3 point)
{
    const glm::vec3 line = flattened(to - from);
    return std::clamp(glm::dot(point - from, line) / std::max(glm::dot(line, line), 1e-9F), 0.0F, 1.0F);
}

GroundPaths::GroundPaths(const std::vector<GroundPath>& paths, const GroundScale& scale)
{
    for (const GroundPath& path : paths) {
        Course& course = m_courses.emplace_back(Course{path, {}});
        const std::vector<glm::vec3> points = courseOf(path);
        for (size_t i = 1; i < points.size(); ++i) {
            const Bounds ends{glm::min(points[i - 1], points[i]), glm::max(points[i - 1], points[i])};
            course.pieces.push_back({points[i - 1], points[i],
                                     scale.samplesAround(ends.grown(path.width / 2 + std::max(path.shoulder, verge)))});
        }
    }
}

std::vector<Area> GroundPaths::areas() const
{
    std::vector<Area> found;
    for (const Course& course : m_courses) {
        for (const Piece& piece : course.pieces)
            found.push_back(piece.area);
    }
    return found;
}

void GroundPaths::lay(glm::ivec2 tile, Ground& ground) const
{
    struct Nearest {
        float distance = std::numeric_limits<float>::max();
        float height = 0;
    };

    const Area area = samplesOfTile(tile).within(ground.heights.area());
    for (const Course& course : m_courses) {
        if (std::ranges::all_of(course.pieces, [&](const Piece& piece) { return piece.area.within(area).isEmpty(); }))
            continue;
        Excerpt<Nearest> nearest(area);
        for (const Piece& piece : course.pieces) {
            piece.area.within(area).forEach([&](glm::ivec2 sample) {
                const glm::vec3 point = ground.scale.pointOf(sample, 0);
                const glm::vec3 on = glm::mix(piece.from, piece.to, shareAlong(piece.from, piece.to, point));
                if (const float distance = glm::length(flattened(point - on)); distance < nearest[sample].distance)
                    nearest[sample] = {distance, on.y};
            });
        }

        const GroundPath& path = course.path;
        auto heights = ground.heights.read(area);
        auto paint = ground.paint.read(area);
        auto growth = ground.growth.read(area);
        area.forEach([&](glm::ivec2 sample) {
            const float outside = nearest[sample].distance - path.width / 2;
            if (outside < path.shoulder) {
                const float kept = outside <= 0 ? 0 : glm::smoothstep(0.0F, path.shoulder, outside);
                heights[sample] = ground.scale.heightOf(
                    glm::mix(nearest[sample].height, ground.scale.metresOf(heights[sample]), kept));
            }
            if (outside >= verge)
                return;
            growth[sample] = {0, 0xffff};
            if (path.layer > 0)
                blendPaint(paint[sample], path.layer - 1, 1 - glm::smoothstep(-verge, verge, outside));
        });
        ground.heights.write(heights);
        ground.paint.write(paint);
        ground.growth.write(growth);
    }
}

} // namespace skerry
