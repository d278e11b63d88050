#include "runtime/host/Menu.h"

namespace skerry {

namespace {

constexpr qreal panelTop = 210;
constexpr qreal firstButtonTop = 320;
constexpr qreal buttonPitch = 62;

QRectF buttonArea(const Hud& hud, int index)
{
    return hud.centered(firstButtonTop + buttonPitch * index, 300, 50);
}

} // namespace

Menu::Menu(QString title, HudColor titleColor, std::vector<Button> buttons)
    : m_title(std::move(title)), m_titleColor(titleColor), m_buttons(std::move(buttons))
{}

void Menu::draw(Hud& hud) const
{
    const auto count = static_cast<int>(m_buttons.size());
    hud.add(HudShape::Box, hud.centered(panelTop, 400, firstButtonTop - panelTop + buttonPitch * count + 22),
            hud::panel);
    hud.addLabel(m_title, hud.centered(panelTop + 22, 340, 64), m_titleColor);
    for (int i = 0; i < count; ++i) {
        const bool isSelected = i == m_selected;
        hud.add(HudShape::Box, buttonArea(hud, i), isSelected ? hud::gold : hud::faint);
        hud.addLabel(m_buttons[i].text, buttonArea(hud, i).adjusted(12, 11, -12, -11),
                     isSelected ? hud::ink : hud::paper);
    }
}

bool Menu::pointAt(QPointF point, qreal layoutWidth)
{
    for (int i = 0; i < std::ssize(m_buttons); ++i) {
        if (buttonArea({layoutWidth}, i).contains(point)) {
            m_selected = i;
            return true;
        }
    }
    return false;
}

void Menu::step(int direction)
{
    const auto count = static_cast<int>(m_buttons.size());
    m_selected = (m_selected + direction + count) % count;
}

} // namespace skerry
