#pragma once

#include "runtime/host/Control.h"
#include "runtime/host/MenuPage.h"

namespace skerry {

/// A stack of pages, worked by mouse, keys or gamepad.
class Menu {
public:
    using PageMaker = std::function<MenuPage(int tab)>;

    bool isOpen() const { return !m_stack.empty(); }
    size_t depth() const { return m_stack.size(); }
    void push(PageMaker makePage);
    void pop();
    void close();

    MenuPage page() const { return m_stack.back().makePage(m_stack.back().place.tab); }
    const MenuPlace& place() const { return m_stack.back().place; }

    /// In the units of a frame's HUD, as the pointer is.
    void resize(qreal hudWidth) { m_hudWidth = hudWidth; }
    void point(QPointF point);
    void press(Control control);
    void release(Control control);

    /// Hands the next control that is pressed to `take`, instead of working the menu by it.
    void capture(std::function<void(Control)> take) { m_capture = std::move(take); }
    bool isCapturing() const { return static_cast<bool>(m_capture); }

    void draw(Hud& hud, bool showsPadHints) const;

    /// What going back from the first page does; without it, nothing.
    std::function<void()> dismiss;
    /// Called as the selection moves, and as something is chosen.
    std::function<void(bool isChoice)> sound = [](bool) {};

private:
    struct Entry {
        PageMaker makePage;
        MenuPlace place{};
    };

    void pressButton(const MenuPage& page, Control control);
    void click(const MenuPage& page, bool isRight);
    void stepRow(const MenuPage& page, int direction);
    void stepAcross(const MenuPage& page, int direction);
    void showTab(const MenuPage& page, int tab);
    void scroll(const MenuPage& page, int rows);
    void run(const std::function<void(int)>& action, int argument);
    void goBack();
    void settle();
    const MenuRow& selected(const MenuPage& page) const;
    QPointF pointOnSheet() const { return m_pointer / Sheet(m_hudWidth).zoom; }

    std::vector<Entry> m_stack;
    std::function<void(Control)> m_capture;
    qreal m_hudWidth = 1280;
    QPointF m_pointer{-1, -1};
    bool m_isSliding = false;
};

} // namespace skerry
