#include "plugins/terrain/runtime/Ground.h"

namespace skerry {

void blendPaint(Paint& paint, std::optional<int> layer, float share)
{
    // Rounded toward the goal, so that a light touch gets there too, and the sum stays within 255.
    int others = 0;
    for (int i = 0; i < mostLayers; ++i) {
        if (i != layer)
            others += paint[i] = static_cast<uint8_t>(static_cast<float>(paint[i]) * (1 - share));
    }
    if (layer) {
        const float weight = std::ceil(glm::mix(static_cast<float>(paint[*layer]), 255.0F, share));
        paint[*layer] = static_cast<uint8_t>(std::clamp(255 - others, 0, static_cast<int>(weight)));
    }
}

Ground::Ground(const Terrain& terrain, const Heightmap* heightmap)
    : heights(heightmap
                  ? heightmap->heights()
                  : Raster<uint16_t>(glm::round(terrain.samples), static_cast<uint16_t>(65536 * Terrain::blankShare))),
      paint(heights.size()), holes(heights.size()), growth(heights.size())
{
    scale = scaleOf(terrain, heights.size());
}

GroundScale Ground::scaleOf(const Terrain& terrain, glm::ivec2 samples)
{
    const glm::vec2 cell = terrain.size / glm::vec2(samples - 1);
    return {{-terrain.size.x / 2, terrain.base, -terrain.size.y / 2}, {cell.x, terrain.height / highestSample, cell.y}};
}

bool Ground::covers(glm::vec3 point) const
{
    return std::abs(point.x) <= -scale.origin.x && std::abs(point.z) <= -scale.origin.z;
}

glm::vec3 Ground::under(glm::vec3 point) const
{
    const glm::vec2 sample = glm::clamp(scale.sampleAt(point), glm::vec2(0), glm::vec2(heights.size() - 1));
    const glm::ivec2 cell(sample);
    const glm::vec2 inside = sample - glm::vec2(cell);
    const float near = heights.at(cell);
    const float side = heights.at(cell + (inside.x > inside.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1)));
    const float far = heights.at(cell + 1);
    const auto [less, more] = std::minmax(inside.x, inside.y);
    return {point.x, scale.metresOf(near + (side - near) * more + (far - side) * less), point.z};
}

glm::vec3 Ground::normalAt(glm::ivec2 sample) const
{
    const auto rise = [&](glm::ivec2 step) { return heights.at(sample + step) - heights.at(sample - step); };
    const glm::vec2 gradient = glm::vec2(rise({1, 0}), rise({0, 1})) * scale.unit.y / (2.0F * scale.cell());
    return glm::normalize(glm::vec3(-gradient.x, 1, -gradient.y));
}

bool Ground::liesWithin(glm::ivec2 sample, glm::vec2 slope, glm::vec2 levels, const glm::mat4& toWorld) const
{
    const float height = transformPoint(toWorld, scale.pointOf(sample, heights.at(sample))).y;
    if (height < levels.x || height > levels.y)
        return false;
    const float upward = normalAt(sample).y;
    return upward <= std::cos(glm::radians(slope.x)) + 1e-6F && upward >= std::cos(glm::radians(slope.y)) - 1e-6F;
}

std::optional<glm::vec3> Ground::pointOn(const Ray& ray) const
{
    const Bounds all{scale.origin - up, scale.pointOf(heights.size() - 1, highestSample) + up};
    const auto span = all.span(ray);
    if (!span)
        return std::nullopt;
    const auto isAbove = [&](float distance) { return ray.at(distance).y > under(ray.at(distance)).y; };
    const glm::vec2 cells = glm::abs(scale.sampleAt(ray.at(span->second)) - scale.sampleAt(ray.at(span->first)));
    const int steps = 1 + static_cast<int>(2 * (cells.x + cells.y));
    float near = span->first;
    for (int step = 1; step <= steps; ++step) {
        float far = glm::mix(span->first, span->second, static_cast<float>(step) / static_cast<float>(steps));
        if (isAbove(far) || !isAbove(near)) {
            near = far;
            continue;
        }
        for (int halving = 0; halving < 24; ++halving) {
            const float middle = (near + far) / 2;
            (isAbove(middle) ? near : far) = middle;
        }
        return under(ray.at(far));
    }
    return std::nullopt;
}

Area Ground::samplesIn(const Bounds& region) const
{
    return scale.samplesAround(region).within(heights.area());
}

void Ground::collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const
{
    const Excerpt<uint16_t> corners = heights.read(samplesIn(region));
    const bool hasHoles = !holes.isBlank(corners.area);
    Area{corners.area.first, corners.area.last - 1}.forEach([&](glm::ivec2 cell) {
        const auto [low, high] = std::minmax(
            {corners[cell], corners[{cell.x + 1, cell.y}], corners[{cell.x, cell.y + 1}], corners[cell + 1]});
        if (scale.metresOf(high) < region.min.y || scale.metresOf(low) > region.max.y || (hasHoles && holes.at(cell)))
            return;
        const auto corner = [&](int i) { return scale.pointOf(cell + cellCorners[i], corners[cell + cellCorners[i]]); };
        triangles.push_back({corner(0), corner(1), corner(2)});
        triangles.push_back({corner(3), corner(4), corner(5)});
    });
}

Hash Ground::revision(const Bounds& region) const
{
    const Area area = samplesIn(region);
    return hashOf(scale.origin, scale.unit, area.first, area.last, heights.read(area).values,
                  holes.read({area.first, area.last - 1}).values);
}

} // namespace skerry
