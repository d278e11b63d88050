#pragma once

#include "runtime/host/Options.h"
#include "runtime/simulation/Input.h"

#include <deque>
#include <set>

namespace skerry {

/// Of a gamepad, right and up, each within the unit circle.
struct Sticks {
    glm::vec2 move{0};
    glm::vec2 look{0};
};

/// Turns what the player does into the actions of ticks. Everything has its time, in seconds, and goes to the tick that
/// this falls in, so the frame rate has no say in it.
class Controls {
public:
    void set(Control control, bool isDown, double time);
    /// The mouse has moved this far, right and down, evenly between two times.
    void turn(glm::dvec2 pixels, double from, double to);
    void setSticks(const Sticks& sticks) { m_sticks = sticks; }
    void releaseAll() { *this = {}; }

    /// For the tick that ends at `time`. A tap counts for one tick, however short it was.
    Actions take(double time, ControlContext context, const Options& options);

private:
    struct Change {
        Control control;
        bool isDown = false;
        double time = 0;
    };

    struct Motion {
        glm::dvec2 pixels{};
        double from = 0;
        double to = 0;
    };

    std::vector<Control> takePresses(double time);
    glm::ivec2 takeLook(double time, const Options& options);
    void applyToggles(Actions& actions, const QStringList& pressed, const Options& options);

    std::deque<Change> m_changes;
    std::deque<Motion> m_motions;
    std::set<Control> m_held;
    Sticks m_sticks;
    glm::dvec2 m_lookOwed{0};
    Buttons m_toggled;
    bool m_isPadSprinting = false;
};

} // namespace skerry
