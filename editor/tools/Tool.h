#pragma once

#include "editor/tools/View.h"
#include "runtime/draw/Frame.h"

#include <QtCore/qnamespace.h>

namespace skerry {

/// The mouse or the pen in the viewport.
struct Pointer {
    View view;
    glm::vec2 pixel{};
    Qt::KeyboardModifiers modifiers{};
    float pressure = 1; ///< From 0 to 1; a mouse always gives 1.

    Ray ray() const { return view.rayThrough(pixel); }
};

/// Draws something of the editor's own into each frame of the viewport.
class Overlay {
public:
    virtual ~Overlay() = default;

    virtual void draw(Frame& frame) = 0;
};

/// What the left button does in the viewport. A tool knows no widgets, so it can be tested without a window.
/// The viewport draws again after each call.
class Tool : public Overlay {
public:
    /// With no button down. Says whether the look has changed.
    virtual bool hover(const Pointer& /*pointer*/) { return false; }

    /// One gesture is press(), any number of drag() and hold(), and then release() or cancel().
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    /// About once a frame, with the time since the last call, whether the pointer moves or not.
    virtual void hold(const Pointer& /*pointer*/, float /*seconds*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Esc, or the loss of focus: the level must be left as it was before the press.
    virtual void cancel() {}

    /// A key that no shortcut has taken. Says whether it was used.
    virtual bool keyPress(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }

    /// For the status bar.
    virtual QString hint() const = 0;
};

} // namespace skerry
