#pragma once

#include "runtime/simulation/Input.h"

#include <QSet>

namespace skerry {

/// Gathers key and mouse events into the actions of the next tick.
class KeyboardAndMouse {
public:
    void setKey(int key, bool isDown);
    void setButton(Qt::MouseButton button, bool isDown);
    void turn(glm::vec2 pixels);
    void releaseAll();

    /// A tap that is over before the tick still counts once.
    Actions takeActions();

private:
    void set(int control, bool isDown);
    bool isActive(std::initializer_list<int> controls) const;

    QSet<int> m_held;
    QSet<int> m_tapped;
    glm::vec2 m_lookSteps{0};
};

} // namespace skerry
