#include "runtime/host/Menu.h"

#include <algorithm>

namespace skerry {

namespace {

bool isSelectable(const MenuRow& row)
{
    return row.kind != MenuRow::Kind::Heading;
}

std::optional<int> rowAt(QPointF point, const MenuPage& page, const MenuLayout& layout, const MenuPlace& place)
{
    const int end = std::min(static_cast<int>(page.rows.size()), place.firstInView + layout.rowsInView);
    for (int index = place.firstInView; index < end; ++index) {
        if (layout.row(index - place.firstInView).contains(point) &&
            isSelectable(page.rows[static_cast<size_t>(index)]))
            return index;
    }
    return std::nullopt;
}

} // namespace

void Menu::push(PageMaker makePage)
{
    m_stack.push_back({std::move(makePage)});
    settle();
}

void Menu::pop()
{
    m_stack.pop_back();
    settle();
}

void Menu::close()
{
    m_stack.clear();
    m_capture = {};
    m_isSliding = false;
    dismiss = {};
}

const MenuRow& Menu::selected(const MenuPage& page) const
{
    static const MenuRow none;
    return place().row < std::ssize(page.rows) ? page.rows[static_cast<size_t>(place().row)] : none;
}

/// Keeps the selection on a row that there is, and in view.
void Menu::settle()
{
    if (!isOpen())
        return;
    const MenuPage shown = page();
    const auto count = static_cast<int>(shown.rows.size());
    MenuPlace& now = m_stack.back().place;
    now.row = std::clamp(now.row, 0, std::max(0, count - 1));
    for (int tries = 0; tries < count && !isSelectable(selected(shown)); ++tries)
        now.row = (now.row + 1) % count;
    now.cell = std::clamp(now.cell, 0, std::max(0, static_cast<int>(selected(shown).cells.size()) - 1));
    const int inView = MenuLayout(shown, Sheet(m_hudWidth)).rowsInView;
    // With the row before it, which may be its heading.
    now.firstInView = std::max(std::min(now.firstInView, now.row - 1), now.row - inView + 1);
    now.firstInView = std::clamp(now.firstInView, 0, std::max(0, count - inView));
}

void Menu::point(QPointF point)
{
    m_pointer = point;
    if (!isOpen() || isCapturing())
        return;
    const MenuPage shown = page();
    const MenuLayout layout(shown, Sheet(m_hudWidth));
    MenuPlace& now = m_stack.back().place;
    if (m_isSliding && selected(shown).slide) {
        const QRectF track = MenuLayout::track(layout.row(0));
        selected(shown).slide(
            static_cast<float>(std::clamp((pointOnSheet().x() - track.x()) / track.width(), 0.0, 1.0)));
        return;
    }
    const auto row = rowAt(pointOnSheet(), shown, layout, now);
    if (!row)
        return;
    if (std::exchange(now.row, *row) != *row)
        sound(false);
    const auto cells = static_cast<int>(selected(shown).cells.size());
    now.cell = 0;
    while (now.cell < cells - 1 && pointOnSheet().x() > MenuLayout::cell(layout.row(0), now.cell, cells).right())
        ++now.cell;
}

void Menu::release(Control control)
{
    m_isSliding = m_isSliding && control != Control::mouse(Qt::LeftButton);
}

void Menu::press(Control control)
{
    if (!isOpen())
        return;
    if (isCapturing()) {
        std::exchange(m_capture, {})(control);
        return;
    }
    const MenuPage shown = page();
    if (control.device == InputDevice::Wheel)
        scroll(shown, -2 * control.code);
    else if (control == Control::mouse(Qt::LeftButton) || control == Control::mouse(Qt::RightButton))
        click(shown, control == Control::mouse(Qt::RightButton));
    else
        pressButton(shown, control);
}

void Menu::pressButton(const MenuPage& page, Control control)
{
    const auto is = [&](PadButton button, std::initializer_list<int> keys) {
        return control == Control::pad(button) ||
               (control.device == InputDevice::Key && std::ranges::count(keys, control.code) > 0);
    };
    const MenuRow& row = selected(page);
    if (is(PadButton::Up, {Qt::Key_Up, Qt::Key_W}))
        stepRow(page, -1);
    else if (is(PadButton::Down, {Qt::Key_Down, Qt::Key_S}))
        stepRow(page, 1);
    else if (is(PadButton::Left, {Qt::Key_Left, Qt::Key_A}))
        stepAcross(page, -1);
    else if (is(PadButton::Right, {Qt::Key_Right, Qt::Key_D}))
        stepAcross(page, 1);
    else if (is(PadButton::LeftBumper, {Qt::Key_Q, Qt::Key_PageUp}))
        showTab(page, place().tab - 1);
    else if (is(PadButton::RightBumper, {Qt::Key_E, Qt::Key_PageDown, Qt::Key_Tab}))
        showTab(page, place().tab + 1);
    else if (is(PadButton::A, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}))
        row.kind == MenuRow::Kind::Choice ? run(row.step, 1) : run(row.choose, place().cell);
    else if (is(PadButton::X, {Qt::Key_Delete, Qt::Key_Backspace}))
        run(row.clear, place().cell);
    else if (is(PadButton::B, {Qt::Key_Escape}))
        goBack();
}

void Menu::click(const MenuPage& page, bool isRight)
{
    const MenuLayout layout(page, Sheet(m_hudWidth));
    const QPointF at = pointOnSheet();
    const auto tabs = static_cast<int>(page.tabs.size());
    for (int tab = 0; tab < tabs; ++tab) {
        if (layout.tab(tab, tabs).contains(at))
            showTab(page, tab);
    }
    if (layout.back.contains(at)) {
        goBack();
        return;
    }
    if (!rowAt(at, page, layout, place()))
        return;
    point(m_pointer);
    const MenuRow& row = selected(page);
    const QRectF control = MenuLayout::control(layout.row(0));
    if (isRight) {
        run(row.clear, place().cell);
    } else if (row.kind == MenuRow::Kind::Slider) {
        m_isSliding = at.x() >= control.x() && at.x() < MenuLayout::track(layout.row(0)).right() + 14;
        point(m_pointer);
    } else if (row.kind == MenuRow::Kind::Choice) {
        run(row.step, at.x() >= control.x() && at.x() < control.x() + control.width() / 3 ? -1 : 1);
    } else {
        run(row.choose, place().cell);
    }
}

void Menu::stepRow(const MenuPage& page, int direction)
{
    const auto count = static_cast<int>(page.rows.size());
    for (int tries = 0; tries < count && (tries == 0 || !isSelectable(selected(page))); ++tries)
        m_stack.back().place.row = (place().row + direction + count) % count;
    sound(false);
    settle();
}

void Menu::stepAcross(const MenuPage& page, int direction)
{
    if (selected(page).kind == MenuRow::Kind::Cells) {
        m_stack.back().place.cell += direction;
        sound(false);
        settle();
    } else {
        run(selected(page).step, direction);
    }
}

void Menu::showTab(const MenuPage& page, int tab)
{
    const auto count = static_cast<int>(page.tabs.size());
    if (count == 0)
        return;
    m_stack.back().place = {(tab + count) % count};
    sound(false);
    settle();
}

void Menu::scroll(const MenuPage& page, int rows)
{
    const int inView = MenuLayout(page, Sheet(m_hudWidth)).rowsInView;
    MenuPlace& now = m_stack.back().place;
    now.firstInView = std::clamp(now.firstInView + rows, 0, std::max(0, static_cast<int>(page.rows.size()) - inView));
    now.row = std::max(now.firstInView, std::min(now.row, now.firstInView + inView - 1));
    point(m_pointer);
}

void Menu::run(const std::function<void(int)>& action, int argument)
{
    if (!action)
        return;
    action(argument);
    sound(true);
    settle();
}

void Menu::goBack()
{
    if (depth() > 1)
        pop();
    else if (const auto leave = dismiss)
        leave();
}

void Menu::draw(Hud& hud, bool showsPadHints) const
{
    Sheet sheet(hud.width);
    drawMenuPage(sheet, page(), place(), showsPadHints, depth() > 1 || dismiss);
    sheet.layOn(hud);
}

} // namespace skerry
