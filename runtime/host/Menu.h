#pragma once

#include "runtime/draw/Hud.h"

#include <functional>

namespace skerry {

/// A title over a column of buttons, worked by mouse or keys.
class Menu {
public:
    struct Button {
        QString text;
        std::function<void()> action;
    };

    Menu(QString title, HudColor titleColor, std::vector<Button> buttons);

    void draw(Hud& hud) const;

    /// Selects the button at a point of the layout, and says whether there is one.
    bool pointAt(QPointF point, qreal layoutWidth);
    void step(int direction);

    /// A copy, since an action may close the menu.
    std::function<void()> selectedAction() const { return m_buttons[m_selected].action; }

private:
    QString m_title;
    HudColor m_titleColor;
    std::vector<Button> m_buttons;
    int m_selected = 0;
};

} // namespace skerry
