#pragma once

#include "runtime/draw/Frame.h"
#include "runtime/simulation/Event.h"

#include <QMap>

namespace skerry {

class World;

/// What the player's buttons are bound to just now, for prompts. The host puts it in the frame: `frame.shared<>()`.
struct ControlNames {
    QMap<Button, QString> buttons;
};

/// Turns a world into plain draw data. It cannot change the world.
class Presenter {
public:
    virtual ~Presenter() = default;

    virtual void react(const World& /*world*/, const Event& /*event*/) {}

    /// Before each tick while the world has a focus: may add commands for where the pointer is.
    virtual void feed(const World& /*world*/, const Ray& /*pointer*/, TickInput& /*input*/) {}

    /// `blend` runs from the previous tick (0) to the latest (1).
    virtual void draw(const World& world, float blend, Frame& frame) = 0;
};

} // namespace skerry
