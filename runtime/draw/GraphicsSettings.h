#pragma once

#include <cstdint>

namespace skerry {

/// Automatic is low with a software rasteriser, and high otherwise.
enum class Quality : uint8_t { Automatic, Low, Medium, High };

/// What a player or a designer chooses about the picture.
struct GraphicsSettings {
    static constexpr float leastScale = 0.25F;
    static constexpr float greatestScale = 2;

    Quality quality = Quality::Automatic;

    /// The scene's share of the window's width and height; the HUD stays sharp. 0 leaves it to the preset.
    float renderScale = 0;

    bool operator==(const GraphicsSettings&) const = default;
};

} // namespace skerry
