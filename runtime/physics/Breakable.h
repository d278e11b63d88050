#pragma once

#include "runtime/core/Geometry.h"

namespace skerry {

/// A geometry source that derives from this too can be shot away, and says what that would take.
class BreakableSource {
public:
    virtual ~BreakableSource() = default;

    /// The damage that all of it within a small box can still take; infinite if a part cannot be destroyed.
    virtual float strengthWithin(const Bounds& box) const = 0;
};

} // namespace skerry
