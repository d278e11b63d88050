#pragma once

#include "runtime/draw/Frame.h"
#include "runtime/simulation/Event.h"

namespace skerry {

class World;

/// Turns a world into plain draw data. It cannot change the world.
class Presenter {
public:
    virtual ~Presenter() = default;

    virtual void react(const World& /*world*/, const Event& /*event*/) {}

    /// `blend` runs from the previous tick (0) to the latest (1).
    virtual void draw(const World& world, float blend, Frame& frame) = 0;
};

} // namespace skerry
