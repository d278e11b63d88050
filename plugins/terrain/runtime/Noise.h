#pragma once

#include "runtime/core/Random.h"

namespace skerry {

/// A stream that depends only on a place and a seed.
inline Random randomAt(glm::ivec2 place, int seed)
{
    const uint64_t bits = uint64_t{static_cast<uint32_t>(place.x)} << 32U | static_cast<uint32_t>(place.y);
    return Random(Random(bits).next() + static_cast<uint64_t>(seed) * 0x632be59bd9b4e019);
}

/// Smooth, from about -1 to 1, with features one unit wide. Each further octave adds some of half the size.
float noiseAt(glm::vec2 point, int seed, int octaves = 1);

} // namespace skerry
