#include "plugins/characters/editor/JumpReach.h"

#include "editor/document/Workbench.h"
#include "editor/tools/Sketching.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

constexpr glm::vec4 runColor{0.15F, 1, 0.35F, 1};
constexpr glm::vec4 sprintColor{1, 0.6F, 0.05F, 1};
constexpr glm::vec4 peakColor{0.2F, 0.6F, 1, 1};

/// Terrains and cities are no platforms.
constexpr float widestPlatform = 100;

glm::vec3 farthestAlong(std::span<const glm::vec3> corners, glm::vec3 way)
{
    return std::ranges::max(corners, {}, [&](glm::vec3 corner) { return glm::dot(corner, way); });
}

void drawArc(Frame& frame, glm::vec3 edge, glm::vec3 velocity, const MovementTraits& traits, glm::vec4 color)
{
    constexpr int steps = 24;
    constexpr float drop = 2;
    const float seconds = traits.jumpReach(1, -drop).value();
    const float launch = std::sqrt(2 * traits.fallAcceleration * traits.jumpHeight);
    std::vector<glm::vec3> arc;
    for (int step = 0; step <= steps; ++step) {
        const float time = seconds * static_cast<float>(step) / steps;
        arc.push_back(edge + velocity * time + up * (time * (launch - traits.fallAcceleration * time / 2)));
    }
    drawPolyline(frame, arc, color, 0.08F);
}

void drawReach(Frame& frame, std::span<const glm::vec3> corners, const glm::mat4& transform,
               const MovementTraits& traits)
{
    Bounds top;
    for (const glm::vec3 corner : corners)
        top.add(corner);
    const auto tag = [&](glm::vec3 point, const QString& text, float metres) {
        if (const auto pixel = frame.camera().project(point, frame.size()))
            drawTag(frame, *pixel, text.arg(static_cast<double>(metres), 0, 'f', 1));
    };
    const float facing = yawOf(-glm::vec3(transform[2]));
    const auto edgeToward = [&](glm::vec3 way) {
        return top.center() + way * glm::dot(farthestAlong(corners, way) - top.center(), way);
    };
    const std::array gaits{std::tuple(traits.speed, runColor, Text::tr("Running %1 m")),
                           std::tuple(traits.sprintSpeed, sprintColor, Text::tr("Sprinting %1 m"))};
    for (const auto& [speed, color, label] : gaits) {
        drawPolyline(frame, reachOutline(corners, traits, speed, 0), color);
        for (int side = 0; side < 4; ++side) {
            const glm::vec3 way = forwardOf(facing + pi / 2 * static_cast<float>(side));
            drawArc(frame, edgeToward(way), way * speed, traits, color);
        }
        const glm::vec3 near = -forwardOf(frame.camera().yaw);
        const float reach = traits.jumpReach(speed, 0).value();
        tag(edgeToward(near) + near * reach, label, reach);
    }
    drawPolyline(frame, reachOutline(corners, traits, traits.sprintSpeed, traits.jumpHeight), peakColor);
    const glm::vec3 far = forwardOf(frame.camera().yaw);
    tag(edgeToward(far) + far * traits.jumpReach(traits.sprintSpeed, traits.jumpHeight).value() +
            up * traits.jumpHeight,
        Text::tr("%1 m up"), traits.jumpHeight);
}

CharacterTraits traitsOfPlayer(const Level& level, const AssetStore& assets)
{
    const Entity entity = withArchetypes(level.entities.value(findPlayerEntity(level).value_or(EntityId())), assets);
    return entity.has<PlacedCharacter>() ? entity.get<PlacedCharacter>().traits() : entity.get<PlayerStart>().traits();
}

} // namespace

std::vector<glm::vec3> topCorners(const GeometrySource& platform)
{
    Bounds top = platform.bounds();
    top.min.y = top.max.y - stepHeight;
    std::vector<Triangle> triangles;
    platform.collectTriangles(top, triangles);
    std::vector<glm::vec3> corners;
    for (const Triangle& triangle : triangles)
        std::ranges::copy_if(triangle, std::back_inserter(corners),
                             [&](glm::vec3 corner) { return corner.y >= top.min.y; });
    for (glm::vec3& corner : corners)
        corner.y = top.max.y;
    return corners;
}

std::vector<glm::vec3> reachOutline(std::span<const glm::vec3> corners, const MovementTraits& traits, float speed,
                                    float rise)
{
    constexpr int steps = 96;
    const auto reach = traits.jumpReach(speed, rise);
    std::vector<glm::vec3> outline;
    for (int step = 0; reach && step <= steps; ++step) {
        const glm::vec3 way = forwardOf(2 * pi * (static_cast<float>(step) + 0.5F) / steps);
        outline.push_back(farthestAlong(corners, way) + way * *reach + up * rise);
    }
    return outline;
}

void JumpReach::draw(Frame& frame)
{
    const Document& document = m_bench.document();
    if (document.selection().isEmpty())
        return;
    const EntityId id = document.selection().last();
    const Stage::Pieces pieces = m_bench.stage().piecesOf(id);
    for (const auto& scenery : pieces) {
        const GeometrySource* surface = scenery->isSolid() ? scenery->surface() : nullptr;
        if (!surface || glm::length(flattened(surface->bounds().size())) > widestPlatform)
            continue;
        if (const std::vector<glm::vec3> corners = topCorners(*surface); !corners.empty())
            drawReach(frame, corners, document.level().worldTransform(id),
                      traitsOfPlayer(document.level(), *m_bench.assets()));
    }
}

} // namespace skerry
