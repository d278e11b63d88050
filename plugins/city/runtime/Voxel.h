#pragma once

#include "runtime/scene/VoxelLighting.h"

namespace skerry::city {

/// The low byte is the material, with 0 for air. The rest is the damage that a solid has taken, or the zone of air.
enum class Voxel : uint32_t { Outdoors = 0 };

/// Damage is counted in whole points, so that sharing it out neither makes nor loses any.
inline constexpr float pointsPerDamage = 100;

constexpr Voxel solidOf(uint8_t material, uint32_t wear = 0)
{
    return Voxel{material | wear << 8U};
}

constexpr Voxel airOf(Zone zone)
{
    return Voxel{static_cast<uint32_t>(zone) << 8U};
}

constexpr uint8_t materialOf(Voxel voxel)
{
    return static_cast<uint8_t>(voxel);
}

constexpr bool isSolid(Voxel voxel)
{
    return materialOf(voxel) != 0;
}

constexpr uint32_t wearOf(Voxel solid)
{
    return static_cast<uint32_t>(solid) >> 8U;
}

constexpr Zone zoneOf(Voxel air)
{
    return Zone{static_cast<uint32_t>(air) >> 8U};
}

/// The cells from `min` up to, but not including, `max`.
template <glm::length_t Axes>
struct Cells {
    using Point = glm::vec<Axes, int>;

    Point min{0};
    Point max{0};

    static Cells of(Point cell) { return {cell, cell + 1}; }

    Point size() const { return max - min; }
    bool isEmpty() const { return glm::any(glm::greaterThanEqual(min, max)); }
    bool contains(Point cell) const { return overlaps(of(cell)); }
    bool overlaps(const Cells& other) const { return !within(other).isEmpty(); }
    Cells within(const Cells& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
    Cells grown(int margin) const { return {min - margin, max + margin}; }
    Cells moved(Point offset) const { return {min + offset, max + offset}; }

    void add(const Cells& other)
    {
        if (!other.isEmpty())
            *this = isEmpty() ? other : Cells{glm::min(min, other.min), glm::max(max, other.max)};
    }

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        if constexpr (Axes == 2) {
            for (int y = min.y; y < max.y; ++y) {
                for (int x = min.x; x < max.x; ++x)
                    visit(Point(x, y));
            }
        } else {
            for (int z = min.z; z < max.z; ++z) {
                for (int x = min.x; x < max.x; ++x) {
                    for (int y = min.y; y < max.y; ++y)
                        visit(Point(x, y, z));
                }
            }
        }
    }

    bool operator==(const Cells&) const = default;
    void fields(auto& archive) { archive(min, max); }
};

using Box = Cells<3>;

/// Seen from above: its y is the level's Z.
using Rect = Cells<2>;

inline glm::ivec2 fromAbove(glm::ivec3 cell)
{
    return {cell.x, cell.z};
}

inline Rect fromAbove(const Box& box)
{
    return {fromAbove(box.min), fromAbove(box.max)};
}

inline Box raised(const Rect& rect, int bottom, int top)
{
    return {{rect.min.x, bottom, rect.min.y}, {rect.max.x, top, rect.max.y}};
}

inline Bounds boundsOf(const Box& box)
{
    return box.isEmpty() ? Bounds() : Bounds{box.min, box.max};
}

/// The faces of a voxel, in the order -X, +X, -Y, +Y, -Z, +Z.
inline constexpr std::array<glm::ivec3, 6> faceNormals{
    {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

} // namespace skerry::city
