#pragma once

#include "runtime/core/Geometry.h"

namespace skerry {

/// A geometry source that derives from this too carries whoever stands on it, as a moving platform does.
class CarrierSource {
public:
    virtual ~CarrierSource() = default;

    /// How far it has moved in the latest tick. It moves before characters do.
    virtual glm::vec3 latestMotion() const = 0;
};

} // namespace skerry
