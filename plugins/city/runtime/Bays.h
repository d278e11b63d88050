#pragma once

#include "plugins/city/runtime/Voxel.h"
#include "runtime/core/Random.h"

// The generator measures in cells of 0.25 m from the city's centre, with the road's surface at height 0. Buildings
// stand on a grid of bays: 7 free cells and 1 for a wall. A door, a flight of stairs or a piece of furniture takes one
// bay, so any chain of free bays is wide enough to walk.

namespace skerry::city {

inline constexpr float cellsPerMetre = 4;
inline constexpr int bayPitch = 8;
inline constexpr int bayWidth = bayPitch - 1;
inline constexpr int doorHeight = 10;

inline int cellsIn(float metres)
{
    return static_cast<int>(std::lround(metres * cellsPerMetre));
}

/// The cells of some bays, with the walls around them.
inline Rect wallsOf(const Rect& bays)
{
    return {bays.min * bayPitch, bays.max * bayPitch + 1};
}

/// The bays that fit into some cells, walls and all.
inline Rect baysIn(const Rect& cells)
{
    return {(cells.min + bayPitch - 1) >> 3, (cells.max - 1) >> 3};
}

/// One of the four sides of a bay, and a frame for building against it: X runs along the side, from 0 to 7, and Z from
/// the side into the bay. The wall on that side lies from Z = -1 to 0.
struct Edge {
    glm::ivec2 bay{};
    int side = 0;

    glm::ivec2 outward() const { return std::array<glm::ivec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[side]; }
    glm::ivec2 along() const { return turned().outward(); }
    Edge turned() const { return {bay, (side + 1) % 4}; }

    /// The same wall, seen from the bay beyond it.
    Edge flipped() const { return {bay + outward(), (side + 2) % 4}; }
    Edge shifted(int bays) const { return {bay + along() * bays, side}; }

    /// `grain` is how many of the box's units make a cell.
    Box place(const Box& local, int grain = 1) const
    {
        const auto corner = [&](glm::ivec3 point) {
            return ((bay * (2 * bayPitch) + bayPitch + 1) * grain + along() * (2 * point.x - bayWidth * grain) +
                    outward() * (bayWidth * grain - 2 * point.z)) /
                   2;
        };
        const glm::ivec2 first = corner(local.min);
        const glm::ivec2 second = corner(local.max);
        return raised({glm::min(first, second), glm::max(first, second)}, local.min.y, local.max.y);
    }

    bool operator==(const Edge&) const = default;
    void fields(auto& archive) { archive(bay, side); }
};

/// The edges along one side of some bays, in the order of Edge::shifted().
inline std::vector<Edge> edgesOf(const Rect& bays, int side)
{
    const std::array<glm::ivec2, 4> corners{
        {{bays.max.x - 1, bays.min.y}, bays.max - 1, {bays.min.x, bays.max.y - 1}, bays.min}};
    std::vector<Edge> edges;
    for (Edge edge{corners[side], side}; bays.contains(edge.bay); edge = edge.shifted(1))
        edges.push_back(edge);
    return edges;
}

/// What is left of a rectangle around a hole, as up to four others.
inline std::vector<Rect> without(const Rect& rect, const Rect& hole, int firstAxis = 0)
{
    if (!rect.overlaps(hole))
        return {rect};
    std::vector<Rect> pieces;
    Rect rest = rect;
    for (const int axis : {firstAxis, 1 - firstAxis}) {
        Rect low = rest;
        Rect high = rest;
        low.max[axis] = rest.min[axis] = std::max(rest.min[axis], hole.min[axis]);
        high.min[axis] = rest.max[axis] = std::min(rest.max[axis], hole.max[axis]);
        pieces.insert(pieces.end(), {low, high});
    }
    std::erase_if(pieces, [](const Rect& piece) { return piece.isEmpty(); });
    return pieces;
}

/// Chance that depends on a seed and on what is being decided, so that one decision never disturbs another.
class Dice {
public:
    explicit Dice(uint64_t seed) : m_seed(seed), m_random(seed) {}

    Dice of(int key) const { return Dice(Random(m_seed + 0x632be59bd9b4e019 * static_cast<uint64_t>(key)).next()); }
    Dice of(glm::ivec2 key) const { return of(key.x).of(key.y); }
    Dice of(const Edge& key) const { return of(key.bay).of(key.side); }
    Dice of(const Rect& key) const { return of(key.min).of(key.max); }

    template <typename Topic>
        requires std::is_enum_v<Topic>
    Dice of(Topic topic) const
    {
        return of(-1 - static_cast<int>(topic));
    }

    int below(int count) { return m_random.below(count); }

    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    float share() { return m_random.between(0, 1); }
    bool chance(float probability) { return share() < probability; }

    const auto& pick(const auto& options) { return options[below(static_cast<int>(std::size(options)))]; }

private:
    uint64_t m_seed;
    Random m_random;
};

/// What dice are thrown for.
enum class Topic : uint8_t { Roads, Lot, Use, Massing, Bridge, Look, Rooms, Doors, Furniture, Facade, Roof, Street };

} // namespace skerry::city
