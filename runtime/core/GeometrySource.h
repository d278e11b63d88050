#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/Hash.h"

#include <QFlags>

#include <memory>
#include <span>
#include <vector>

namespace skerry {

/// What a surface stands in the way of.
enum class Block : uint8_t { Characters = 1, Shots = 2, Sight = 4, Camera = 8, Paths = 16 };
using Blocks = QFlags<Block>;
inline constexpr Blocks blocksAll = Blocks::fromInt(31);

/// A place that paths keep out of and that kills, such as deep water.
struct Hazard {
    Bounds volume;
    float safeDepth = 0; ///< How far feet may sink below its top.

    bool kills(glm::vec3 feet) const { return volume.distanceTo(feet) == 0 && feet.y < volume.max.y - safeDepth; }
};

/// Solid, static triangles in world space. Collision, the navmesh and picking all read this one seam, so they agree.
/// A source never changes, and any thread may read it.
class GeometrySource {
public:
    virtual ~GeometrySource() = default;

    virtual Bounds bounds() const = 0;
    virtual Blocks blocks() const { return blocksAll; }

    /// It lies outside bounds(), which hold only the triangles.
    virtual std::optional<Hazard> hazard() const { return std::nullopt; }

    /// Differs between two sources whenever their triangles in the region differ.
    virtual Hash revision(const Bounds& region) const = 0;

    /// Appends at least the triangles that touch the region, always in the same order.
    virtual void collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const = 0;

    /// The distance to the first triangle that the ray meets within `reach`.
    virtual std::optional<float> raycast(const Ray& ray, float reach) const;
};

void transformTriangles(std::span<Triangle> triangles, const glm::mat4& matrix);

/// In the order of their entities' ids.
using GeometrySources = std::vector<std::shared_ptr<const GeometrySource>>;

} // namespace skerry
