#pragma once

#include "editor/tools/Tool.h"

namespace skerry {

/// One drag of the select tool. Destroying it before finish() leaves the level as it was.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void drag(const Pointer& pointer) = 0;
    virtual void finish(const Pointer& pointer) = 0;
    virtual void draw(Frame& /*frame*/) const {}
};

} // namespace skerry
