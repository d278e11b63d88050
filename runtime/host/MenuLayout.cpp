#include "runtime/host/MenuPage.h"

namespace skerry {

MenuLayout::MenuLayout(const MenuPage& page, const Sheet& sheet) : rowsInView(static_cast<int>(page.rows.size()))
{
    if (page.style == MenuPage::Style::Title) {
        pitch = 58;
        gap = 8;
        const qreal top = sheet.bottom / 2 - 240;
        panel = {0, 0, 820, sheet.bottom};
        title = {84, top, std::min(sheet.width - 168, 900.0), 112};
        text = {88, top + 122, 420, 54};
        rows = {84, top + 190, 330, pitch * rowsInView};
    } else if (page.style == MenuPage::Style::Dialog) {
        pitch = 54;
        gap = 8;
        constexpr qreal lettersPerLine = 46;
        const qreal lines = std::ceil(static_cast<qreal>(page.text.size()) / lettersPerLine) +
                            static_cast<qreal>(page.text.count('\n'));
        const qreal textHeight = lines == 0 ? 0 : std::min(lines * 24, 220.0) + 18;
        const qreal head = page.emblem.isEmpty() ? 96 : 122;
        panel = sheet.middle(lines > 1 ? 600 : 440, head + textHeight + pitch * rowsInView + 24);
        title = {panel.x() + 24, panel.y() + head - 72, panel.width() - 48, 52};
        text = {panel.x() + 32, panel.y() + head - 6, panel.width() - 64, textHeight - 6};
        rows = sheet.centered(panel.y() + head + textHeight, 372, pitch * rowsInView);
    } else {
        pitch = 42;
        gap = 4;
        panel = sheet.middle(920, 640);
        title = {panel.x() + 36, panel.y() + 20, 500, 46};
        tabs = {panel.x() + 84, panel.y() + 78, panel.width() - 168, 38};
        rows = panel.adjusted(32, page.tabs.isEmpty() ? 84 : 132, -36, -68);
        if (page.hasAside) {
            aside = rows.adjusted(436, 0, 4, -8);
            rows.setWidth(408);
        }
        back = {panel.right() - 196, panel.bottom() - 54, 164, 36};
        rowsInView = static_cast<int>(rows.height() / pitch);
    }
}

QRectF MenuLayout::tab(int index, int count) const
{
    const qreal width = tabs.width() / count;
    return {tabs.x() + width * index + 3, tabs.y(), width - 6, tabs.height()};
}

QRectF MenuLayout::control(const QRectF& row)
{
    return row.adjusted(row.width() * 0.52, 0, -14, 0);
}

QRectF MenuLayout::track(const QRectF& row)
{
    return control(row).adjusted(10, 0, -92, 0);
}

QRectF MenuLayout::cell(const QRectF& row, int index, int count)
{
    const QRectF all = row.adjusted(row.width() * 0.36, 3, 0, -3);
    const qreal width = all.width() / count;
    return {all.x() + width * index, all.y(), width - 6, all.height()};
}

} // namespace skerry
