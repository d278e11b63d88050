#pragma once

#include <compare>
#include <cstdint>

namespace skerry {

/// How a solid draw is lit, as far as that takes another shader.
struct Shading {
    enum class Lightmap : uint8_t { None, Charts, Planar };

    Lightmap lightmap = Lightmap::None;
    bool hasShadowMap = true;
    bool isLightOnly = false;

    auto operator<=>(const Shading&) const = default;
};

} // namespace skerry
