#pragma once

#include <cstdint>

namespace skerry {

/// In the order that they are drawn.
enum class Pass : uint8_t {
    Shadow,
    Solid, ///< And the sky behind it.
    GlowPick,
    GlowAcross,
    GlowDown,
    Finish, ///< Outlines and halos.
    Translucent,
    Output ///< The scene at the window's size, then overlays and the HUD.
};

} // namespace skerry
