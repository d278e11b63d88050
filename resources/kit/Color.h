#pragma once

#include "resources/kit/Math.h"

#include <cstdint>

namespace skerry::kit {

// 0xRRGGBB in sRGB, as a colour picker shows it.
using Rgb = std::uint32_t;

inline Vec3 toLinear(Rgb color)
{
    const auto channel = [color](unsigned shift) {
        const float value = static_cast<float>((color >> shift) & 0xFFU) / 255;
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return {channel(16), channel(8), channel(0)};
}

// The colours that models share, so that they look like one set.
namespace palette {
constexpr Rgb white = 0xFFFFFF;
constexpr Rgb ink = 0x2A1F2E;
constexpr Rgb skin = 0xFACBA2;
constexpr Rgb blush = 0xF59C88;
constexpr Rgb cream = 0xF6E8C8;
constexpr Rgb gold = 0xFFC533;
constexpr Rgb red = 0xE5443C;
constexpr Rgb steel = 0xD8E4EE;
constexpr Rgb iron = 0x8E9BB0;
constexpr Rgb gunmetal = 0x454B5E;
constexpr Rgb blue = 0x2F6FD0;
constexpr Rgb orange = 0xF58A2C;
constexpr Rgb leather = 0x8D5733;
constexpr Rgb wood = 0xB8834F;
constexpr Rgb timber = 0x6B432C;
constexpr Rgb stone = 0xA9A9AE;
constexpr Rgb darkStone = 0x7F8290;
constexpr Rgb moss = 0x7DB04A;
} // namespace palette

} // namespace skerry::kit
