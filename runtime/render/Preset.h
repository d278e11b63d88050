#pragma once

#include "runtime/draw/GraphicsSettings.h"

#include <array>

namespace skerry {

inline constexpr int mostCascades = 3;
inline constexpr int mostPointLights = 32;

/// What one quality asks of the renderer.
struct Preset {
    int pixelsInMotion;    ///< The most that the scene is drawn with, unless a render scale is given.
    float detailTolerance; ///< How many pixels a level of detail may be off by.
    int pointLights;
    int cascades;
    int shadowSide;                              ///< Texels across each cascade.
    std::array<float, mostCascades> shadowRadii; ///< Metres.
    float characterShadowReach;                  ///< Metres from the camera.
    bool isFine; ///< Anti-aliasing, soft shadows, round outlines, lines on creases and smooth mipmaps.
};

constexpr Preset presetOf(Quality quality)
{
    if (quality == Quality::High)
        return {3840 * 2160, 0.6F, mostPointLights, 3, 2048, {9, 32, 130}, 150, true};
    if (quality == Quality::Medium)
        return {1920 * 1080, 1, 12, 2, 1536, {16, 70}, 60, true};
    return {1280 * 720, 2, 3, 1, 768, {24}, 9, false};
}

} // namespace skerry
