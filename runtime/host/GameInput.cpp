#include "runtime/host/GameShell.h"

// Where a game's keys, pointer and gamepads go: to its menu, or to the controls.

namespace skerry {

void GameShell::resize(glm::vec2 pixels)
{
    m_size = glm::max(pixels, 1.0F);
    m_menu.resize(Hud::height * m_size.x / m_size.y);
}

void GameShell::setFocused(bool hasFocus)
{
    m_hasFocus = hasFocus;
    m_controls.releaseAll();
    m_menu.release(Control::mouse(Qt::LeftButton));
}

bool GameShell::holdsPointer() const
{
    return !m_menu.isOpen() && !m_spectator && !session().isReplay() && !world().focus();
}

void GameShell::point(glm::vec2 pixel)
{
    m_pointer = pixel;
    m_drawsCursor = false;
    m_menu.point(QPointF(pixel.x, pixel.y) * Hud::height / m_size.y);
    m_isStale = true;
}

void GameShell::press(Control control, bool isDown, double time)
{
    if (!control || m_spectator || m_campaign.isLoading())
        return;
    m_isStale = true;
    if (isDown)
        m_usesPad = control.device == InputDevice::Pad;
    if (m_menu.isOpen()) {
        isDown ? pressInMenu(control) : m_menu.release(control);
        // Not at each step of a slider's drag.
        if (!isDown)
            saveOptions();
        return;
    }
    const QString action = isDown ? m_options.bindings.actionOf(control, context()) : QString();
    // Whatever the bindings, there is a way to the menu.
    if (action == "pause" || (isDown && action.isEmpty() && control == Control::key(Qt::Key_Escape)))
        show(Screen::Pause);
    else if (action == "inventory" && !session().isReplay() && world().outcome() == Outcome::Playing)
        show(Screen::Inventory);
    else
        m_controls.set(control, isDown, time);
}

void GameShell::pressInMenu(Control control)
{
    // What opened a screen closes it, unless a click did.
    const QString action = m_options.bindings.actionOf(control, ControlContext::Play);
    const bool closes =
        (m_screen == Screen::Pause && action == "pause") || (m_screen == Screen::Inventory && action == "inventory");
    if (closes && m_menu.depth() == 1 && control.device != InputDevice::Mouse)
        show(Screen::Play);
    else
        m_menu.press(control);
}

void GameShell::pollGamepads(double since)
{
    const Gamepads::News news = m_gamepads.poll();
    if (!m_hasFocus || m_spectator)
        return;
    for (const auto& [control, isDown] : news.changes)
        press(control, isDown, since);
    m_controls.setSticks(news.sticks);
    m_usesPad = m_usesPad || news.sticks.move != glm::vec2(0) || news.sticks.look != glm::vec2(0);
    if (news.hasLostOne && m_usesPad && m_screen == Screen::Play)
        show(Screen::Pause);

    const glm::vec2 tilt = news.sticks.move;
    const PadButton across = tilt.x > 0 ? PadButton::Right : PadButton::Left;
    const PadButton along = tilt.y > 0 ? PadButton::Up : PadButton::Down;
    const Control direction =
        glm::length(tilt) < 0.5F ? Control() : Control::pad(std::abs(tilt.x) > std::abs(tilt.y) ? across : along);
    const bool isNew = std::exchange(m_menuDirection, direction) != direction;
    if (!m_menu.isOpen() || m_menu.isCapturing()) {
        // A stick that was pushed before the menu came up does not move in it.
        m_menuRepeatTime = std::numeric_limits<double>::max();
    } else if (direction && (isNew || m_now >= m_menuRepeatTime)) {
        m_menuRepeatTime = m_now + (isNew ? 0.4 : 0.12);
        m_menu.press(direction);
        m_isStale = true;
    }
}

} // namespace skerry
