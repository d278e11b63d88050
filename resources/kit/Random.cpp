#include "resources/kit/Random.h"

namespace skerry::kit {
namespace {

float latticeNoise(Vec2 point, std::uint32_t seed)
{
    const glm::ivec2 cell(glm::floor(point));
    const Vec2 blend = glm::smoothstep(0.0F, 1.0F, glm::fract(point));
    const auto corner = [&](int x, int y) {
        const std::uint64_t key = (std::uint64_t{seed} << 40U) + (cell.x + x) * 65537LL + cell.y + y;
        return Random(key).between(-1, 1);
    };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x), glm::mix(corner(0, 1), corner(1, 1), blend.x),
                    blend.y);
}

} // namespace

// SplitMix64, whose first output is well mixed even for neighbouring seeds.
float Random::between(float low, float high)
{
    m_state += 0x9E3779B97F4A7C15U;
    std::uint64_t bits = m_state;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return glm::mix(low, high, ratio(static_cast<int>(bits >> 40U), 1 << 24));
}

float noise(Vec2 point, std::uint32_t seed)
{
    // The second octave is turned so that the lattice does not show.
    const Vec2 turned(1.7F * point.x + 1.3F * point.y, 1.7F * point.y - 1.3F * point.x);
    return 0.72F * latticeNoise(point, seed) + 0.28F * latticeNoise(turned, seed + 1000);
}

} // namespace skerry::kit
