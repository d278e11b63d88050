#pragma once

#include "runtime/navigation/Leap.h"

// What Detour's flags, areas and user ids stand for here.

namespace skerry {

namespace navFlags {
inline constexpr uint16_t ground = 1;
inline constexpr uint16_t link = 2;
inline constexpr uint16_t placedByHand = 4;

/// A link that was found says how much of the player's jump and speed it takes.
inline constexpr std::array<float, 2> jumpShares{0.5F, 1};
inline constexpr std::array<float, 3> speedShares{0.35F, 0.6F, 1};

constexpr uint16_t needsJump(size_t share)
{
    return static_cast<uint16_t>(8U << share);
}

constexpr uint16_t needsSpeed(size_t share)
{
    return static_cast<uint16_t>(32U << share);
}

/// Those of the links that are beyond a character, on a navmesh whose links were found for `baked`.
inline uint16_t beyond(const Agility& agility, const Agility& baked)
{
    unsigned flags = agility.takesLinks ? 0 : link;
    for (size_t i = 0; i < jumpShares.size(); ++i)
        flags |= agility.jumpHeight < baked.jumpHeight * jumpShares[i] ? needsJump(i) : 0U;
    for (size_t i = 0; i < speedShares.size(); ++i)
        flags |= agility.speed < baked.speed * speedShares[i] ? needsSpeed(i) : 0U;
    return static_cast<uint16_t>(flags);
}
} // namespace navFlags

/// An area's number is its cost, in halves.
inline constexpr uint8_t plainArea = 1;

inline uint8_t areaCosting(float cost)
{
    return static_cast<uint8_t>(std::lround(cost * 2) - 1);
}

constexpr float costOfArea(int area)
{
    return static_cast<float>(area + 1) / 2;
}

/// A leap's shape, as three lengths of ten bits in centimetres.
inline uint32_t packShape(const Leap& leap)
{
    const auto bits = [](float metres) {
        return static_cast<uint32_t>(std::clamp(metres * 100 + 0.01F, 0.0F, 1023.0F));
    };
    return bits(leap.rise) | bits(leap.runUp) << 10U | bits(leap.runOut) << 20U;
}

inline Leap unpackLeap(glm::vec3 from, glm::vec3 to, uint32_t shape)
{
    const auto metres = [&](unsigned shift) { return static_cast<float>(shape >> shift & 1023U) / 100; };
    return {from, to, metres(0), metres(10), metres(20)};
}

struct TileLink {
    Leap leap;
    uint16_t flags = 0;

    void fields(auto& archive) { archive(leap, flags); }
};

} // namespace skerry
