#include "runtime/host/KeyboardAndMouse.h"

#include <algorithm>

namespace skerry {

namespace {

constexpr float lookStepsPerPixel = 6;

/// Buttons are negative, to keep them apart from keys.
constexpr int controlOf(Qt::MouseButton button)
{
    return -static_cast<int>(button);
}

} // namespace

void KeyboardAndMouse::setKey(int key, bool isDown)
{
    set(key, isDown);
}

void KeyboardAndMouse::setButton(Qt::MouseButton button, bool isDown)
{
    set(controlOf(button), isDown);
}

void KeyboardAndMouse::set(int control, bool isDown)
{
    if (isDown) {
        m_held.insert(control);
        m_tapped.insert(control);
    } else {
        m_held.remove(control);
    }
}

void KeyboardAndMouse::turn(glm::vec2 pixels)
{
    m_lookSteps += glm::vec2(pixels.x, -pixels.y) * lookStepsPerPixel;
}

void KeyboardAndMouse::releaseAll()
{
    *this = {};
}

bool KeyboardAndMouse::isActive(std::initializer_list<int> controls) const
{
    return std::ranges::any_of(controls,
                               [&](int control) { return m_held.contains(control) || m_tapped.contains(control); });
}

Actions KeyboardAndMouse::takeActions()
{
    const glm::ivec2 positive(isActive({Qt::Key_D, Qt::Key_Right}), isActive({Qt::Key_W, Qt::Key_Up}));
    const glm::ivec2 negative(isActive({Qt::Key_A, Qt::Key_Left}), isActive({Qt::Key_S, Qt::Key_Down}));
    Actions actions{(positive - negative) * Actions::fullMove, glm::ivec2(m_lookSteps)};
    actions.buttons.set(Button::Jump, isActive({Qt::Key_Space}));
    actions.buttons.set(Button::Sprint, isActive({Qt::Key_Shift}));
    actions.buttons.set(Button::Strike, isActive({controlOf(Qt::LeftButton), controlOf(Qt::MiddleButton)}));
    m_lookSteps -= glm::vec2(actions.look);
    m_tapped.clear();
    return actions;
}

} // namespace skerry
