#pragma once

#include "runtime/core/Geometry.h"

#include <QStringList>

namespace skerry {

/// What a surface is like to walk on.
enum class Footing : uint8_t { Plain, Stone, Wood, Metal, Grass, Sand, Snow, Water };

inline QStringList footingNames()
{
    return {"plain", "stone", "wood", "metal", "grass", "sand", "snow", "water"};
}

/// A geometry source that derives from this too says what its surface is like. All others are plain.
class FootingSource {
public:
    virtual ~FootingSource() = default;

    /// Where a ray, which is known to hit, meets the surface.
    virtual Footing footingAt(const Ray& ray) const = 0;
};

} // namespace skerry
