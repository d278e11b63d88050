#include "plugins/terrain/runtime/Noise.h"

namespace skerry {

namespace {

float gradientNoise(glm::vec2 point, int seed)
{
    const glm::vec2 corner = glm::floor(point);
    const glm::vec2 inside = point - corner;
    const auto rise = [&](int x, int y) {
        const uint64_t bits = randomAt(glm::ivec2(corner) + glm::ivec2(x, y), seed).next();
        const glm::vec2 gradient = glm::vec2(bits & 255U, bits >> 8U & 255U) / 127.5F - 1.0F;
        return glm::dot(gradient, inside - glm::vec2(x, y));
    };
    const glm::vec2 ease = inside * inside * inside * (inside * (inside * 6.0F - 15.0F) + 10.0F);
    return 1.8F * glm::mix(glm::mix(rise(0, 0), rise(1, 0), ease.x), glm::mix(rise(0, 1), rise(1, 1), ease.x), ease.y);
}

} // namespace

float noiseAt(glm::vec2 point, int seed, int octaves)
{
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * gradientNoise(point, seed + 101 * octave);
        weight *= 0.5F;
        // Turned, so that the octaves' grids do not line up.
        point = glm::vec2(1.6F * point.x - 1.2F * point.y, 1.2F * point.x + 1.6F * point.y) + 0.37F;
    }
    return sum;
}

} // namespace skerry
