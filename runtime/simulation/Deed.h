#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace skerry {

/// What a character's arms are busy with.
enum class DeedKind : uint8_t { None, Strike, HeavyStrike, Draw, Shoot, Throw, Reload };

struct Deed {
    DeedKind kind = DeedKind::None;
    int ticks = 0; ///< So far. A drawn bow is held at the full length.
    int length = 0;

    bool isStrike() const { return kind == DeedKind::Strike || kind == DeedKind::HeavyStrike; }
    float share() const
    {
        return length > 0 ? std::min(1.0F, static_cast<float>(ticks) / static_cast<float>(length)) : 0;
    }

    /// The tick on which a clip event at that share of the deed falls.
    int tickAt(float moment) const
    {
        return std::clamp(static_cast<int>(std::lround(moment * static_cast<float>(length))), 1, length);
    }

    void fields(auto& archive) { archive(kind, ticks, length); }
};

} // namespace skerry
