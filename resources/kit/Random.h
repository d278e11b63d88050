#pragma once

#include "resources/kit/Math.h"

#include <cstdint>

namespace skerry::kit {

// The standard distributions differ between libraries, and the kit must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    float between(float low, float high);

private:
    std::uint64_t m_state;
};

// Smooth noise in -1..1 whose largest features are about one unit across.
float noise(Vec2 point, std::uint32_t seed);

} // namespace skerry::kit
