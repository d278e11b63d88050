#pragma once

#include "plugins/terrain/runtime/Heightmap.h"
#include "plugins/terrain/runtime/Terrain.h"

namespace skerry {

/// The weight of each layer. What their sum leaves of 255 shows the automatic layers.
using Paint = std::array<uint8_t, mostLayers>;

/// Moves paint toward one layer, or toward none.
void blendPaint(Paint& paint, std::optional<int> layer, float share);

/// A bit for each kind of plant.
struct Growth {
    uint16_t sown = 0; ///< It grows here, whatever its rule says.
    uint16_t bare = 0; ///< Its rule does not hold here.

    bool operator==(const Growth&) const = default;
};

/// The two triangles of a cell, as offsets from its corner. Drawing and collision must cut cells alike.
inline constexpr std::array<glm::ivec2, 6> cellCorners{{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};

/// From (column, height sample, row) to metres in the space of the terrain's entity.
struct GroundScale {
    glm::vec3 origin{};
    glm::vec3 unit{1};

    glm::vec2 cell() const { return {unit.x, unit.z}; }
    glm::vec3 pointOf(glm::vec2 sample, float height) const
    {
        return origin + glm::vec3(sample.x, height, sample.y) * unit;
    }
    glm::vec2 sampleAt(glm::vec3 point) const { return glm::vec2(point.x - origin.x, point.z - origin.z) / cell(); }
    float metresOf(float height) const { return origin.y + height * unit.y; }
    uint16_t heightOf(float metres) const
    {
        return static_cast<uint16_t>(std::lrint(std::clamp((metres - origin.y) / unit.y, 0.0F, highestSample)));
    }

    Area samplesAround(const Bounds& region) const { return Area::around(sampleAt(region.min), sampleAt(region.max)); }
    glm::mat4 matrix() const { return composeTransform(origin, {}, unit); }

    bool operator==(const GroundScale&) const = default;
};

/// All that is known sample by sample. Copies are cheap. Points are in the space of the terrain's entity.
struct Ground {
    Ground() = default;

    /// As it is before anything is sculpted. `heightmap` may be null.
    Ground(const Terrain& terrain, const Heightmap* heightmap);

    static GroundScale scaleOf(const Terrain& terrain, glm::ivec2 samples);

    /// Calls `visit` with the name and the member of each raster.
    template <typename Visit>
    static void forEachRaster(Visit visit)
    {
        visit(QLatin1String("height"), &Ground::heights);
        visit(QLatin1String("paint"), &Ground::paint);
        visit(QLatin1String("holes"), &Ground::holes);
        visit(QLatin1String("plants"), &Ground::growth);
    }

    bool covers(glm::vec3 point) const;

    /// The point of the surface above or below another, holes or not.
    glm::vec3 under(glm::vec3 point) const;
    glm::vec3 normalAt(glm::ivec2 sample) const;

    /// Whether a sample's slope, in degrees, and its height in the level lie within two ranges.
    bool liesWithin(glm::ivec2 sample, glm::vec2 slope, glm::vec2 levels, const glm::mat4& toWorld) const;

    /// Where a ray first goes under the surface, holes or not.
    std::optional<glm::vec3> pointOn(const Ray& ray) const;

    /// The corners of the cells that a region touches.
    Area samplesIn(const Bounds& region) const;
    void collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const;
    Hash revision(const Bounds& region) const;

    GroundScale scale;
    Raster<uint16_t> heights;
    Raster<Paint> paint;
    Raster<uint8_t> holes; ///< 1 for the cell toward +X and +Z of a sample.
    Raster<Growth> growth;
};

} // namespace skerry
