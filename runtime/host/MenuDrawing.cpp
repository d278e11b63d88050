#include "runtime/core/Text.h"
#include "runtime/host/MenuPage.h"

namespace skerry {

namespace {

constexpr HudColor menuShade = 0x96120f20;
constexpr HudColor menuPanel = 0xf8262340;
constexpr HudColor menuWell = 0xff17152a;
constexpr HudColor menuRowColor = 0xff353154;
constexpr HudColor menuRowLit = 0xff4d4878;

QRectF textLine(const QRectF& area, qreal height, qreal margin = 16)
{
    return {area.x() + margin, area.center().y() - height / 2, area.width() - 2 * margin, height};
}

void drawBackdrop(Sheet& sheet, const MenuPage& page, const MenuLayout& layout)
{
    if (page.picture)
        sheet.add(HudShape::Image, sheet.whole() + QMarginsF(1, 1, 1, 1), 0xffffffff).image = page.picture;
    if (page.style == MenuPage::Style::Title) {
        sheet.add(HudShape::Fade, layout.panel + QMarginsF(1, 1, 0, 1), 0xc8120f20).align = HudAlign::Left;
        sheet.addLabel(page.title, layout.title, hud::gold, HudAlign::Left);
        sheet.addBox({layout.title.x() + 4, layout.title.bottom() + 2, 96, 6}, hud::paper, 3);
        sheet.addParagraph(page.text, layout.text, 22, hud::paper, HudAlign::Left);
        return;
    }
    sheet.addBox(sheet.whole() + QMarginsF(1, 1, 1, 1), menuShade, 0);
    sheet.addBox(layout.panel.translated(0, 7), 0x780a0814, 22);
    sheet.addBox(layout.panel, menuPanel, 22);
    sheet.addBox(layout.panel, 0xff57527f, 22, HudShape::Rim);
    if (!page.emblem.isEmpty()) {
        const QPointF center(layout.panel.center().x(), layout.panel.y());
        sheet.addBox(squareAround(center, 88), menuWell, 44);
        sheet.addBox(squareAround(center, 88), page.titleColor, 44, HudShape::Rim);
        sheet.addIcon(page.emblem, squareAround(center, 52), page.titleColor);
    }
    const bool isList = page.style == MenuPage::Style::List;
    sheet.addLabel(page.title, layout.title, page.titleColor, isList ? HudAlign::Left : HudAlign::Center);
    if (!page.text.isEmpty())
        sheet.addParagraph(page.text, layout.text, 22, 0xffd9d5ec);
}

void drawBigButton(Sheet& sheet, const MenuRow& row, const QRectF& area, bool isSelected, bool isTitle)
{
    if (isSelected || !isTitle)
        sheet.addBox(area, isSelected ? hud::gold : menuRowColor, 13, isSelected ? HudShape::Gloss : HudShape::Box);
    sheet.addLabel(row.label, textLine(area, isTitle ? 30 : 25, 20), isSelected ? hud::ink : hud::paper,
                   isTitle ? HudAlign::Left : HudAlign::Center);
}

void drawSlider(Sheet& sheet, const MenuRow& row, const QRectF& area, HudColor accent)
{
    const QRectF track = textLine(MenuLayout::track(area), 8, 0);
    const QPointF knob(track.x() + track.width() * row.fraction, track.center().y());
    sheet.addBox(track, menuWell, 4);
    sheet.addBox({track.topLeft(), QPointF(knob.x(), track.bottom())}, accent, 4);
    sheet.addIcon("dot", squareAround(knob, 18), hud::paper);
    sheet.addLabel(row.value, textLine(area, 21), hud::paper, HudAlign::Right);
}

void drawChoice(Sheet& sheet, const MenuRow& row, const QRectF& area, HudColor accent)
{
    const QRectF control = MenuLayout::control(area);
    sheet.addIcon("chevron", squareAround({control.x() + 14, control.center().y()}, 18), accent).turn = -90;
    sheet.addIcon("chevron", squareAround({control.right() - 14, control.center().y()}, 18), accent).turn = 90;
    sheet.addLabel(row.value, textLine(control, 21, 32));
}

/// `selectedCell` is negative in a row that is not selected.
void drawListRow(Sheet& sheet, const MenuRow& row, const QRectF& area, int selectedCell)
{
    const bool isSelected = selectedCell >= 0;
    const bool isHeading = row.kind == MenuRow::Kind::Heading;
    if (!isHeading)
        sheet.addBox(area, isSelected ? menuRowLit : menuRowColor, 10);
    if (isSelected && row.kind != MenuRow::Kind::Cells)
        sheet.addBox(area, hud::gold, 10, HudShape::Rim);
    QRectF label = textLine(area, isHeading ? 19 : 21);
    if (!row.cells.isEmpty() || !row.value.isEmpty())
        label.setWidth(area.width() * (row.cells.isEmpty() ? 0.48 : 0.33) +
                       (row.kind == MenuRow::Kind::Button ? 30 : 0));
    sheet.addLabel(row.label, label, isHeading ? hud::muted : hud::paper, HudAlign::Left);

    const HudColor accent = isSelected ? hud::gold : hud::muted;
    if (row.kind == MenuRow::Kind::Slider)
        drawSlider(sheet, row, area, accent);
    else if (row.kind == MenuRow::Kind::Choice)
        drawChoice(sheet, row, area, accent);
    else if (!row.value.isEmpty())
        sheet.addLabel(row.value, textLine(area, 19).adjusted(label.width() + 8, 0, 0, 0), accent, HudAlign::Right);
    const auto count = static_cast<int>(row.cells.size());
    for (int index = 0; index < count; ++index) {
        const QRectF cell = MenuLayout::cell(area, index, count);
        const bool isLit = index == selectedCell;
        if (!isHeading)
            sheet.addBox(cell, isLit ? hud::gold : menuWell, 8);
        const HudColor usual = isHeading ? hud::muted : hud::paper;
        sheet.addLabel(row.cells[index], textLine(cell, 19, 6), isLit ? hud::ink : usual);
    }
}

void drawTabs(Sheet& sheet, const MenuPage& page, const MenuLayout& layout, int selected, bool showsPadHints)
{
    const auto count = static_cast<int>(page.tabs.size());
    for (int index = 0; index < count; ++index) {
        const QRectF tab = layout.tab(index, count);
        sheet.addBox(tab, index == selected ? hud::paper : menuWell, 19);
        sheet.addLabel(page.tabs[index], textLine(tab, 21), index == selected ? hud::ink : hud::muted);
    }
    for (const bool isLeft : {true, false}) {
        const QRectF cap(isLeft ? layout.tabs.x() - 50 : layout.tabs.right() + 8, layout.tabs.y() + 5, 42, 28);
        sheet.addBox(cap, 0xff57527f, 7, HudShape::Rim);
        const QStringList names = showsPadHints ? QStringList{"LB", "RB"} : QStringList{"Q", "E"};
        sheet.addLabel(names[isLeft ? 0 : 1], textLine(cap, 17, 4), hud::muted);
    }
}

void drawListTrimmings(Sheet& sheet, const MenuPage& page, const MenuLayout& layout, const MenuPlace& place,
                       bool showsPadHints)
{
    if (!page.tabs.isEmpty())
        drawTabs(sheet, page, layout, place.tab, showsPadHints);
    const auto count = static_cast<qreal>(page.rows.size());
    if (count > layout.rowsInView) {
        const QRectF rail(layout.rows.right() + 10, layout.rows.y(), 6, layout.pitch * layout.rowsInView - layout.gap);
        sheet.addBox(rail, menuWell, 3);
        sheet.addBox({rail.x(), rail.y() + rail.height() * place.firstInView / count, 6,
                      rail.height() * layout.rowsInView / count},
                     hud::muted, 3);
    }
    if (page.hasAside)
        sheet.addBox(layout.aside, menuWell, 14);
    if (place.row >= count)
        return;
    const MenuRow& row = page.rows[static_cast<size_t>(place.row)];
    if (row.drawAside)
        row.drawAside(sheet, layout.aside);
    QRectF hint(layout.rows.x(), layout.back.y(), 230, layout.back.height());
    for (const auto& [text, key, button] :
         {std::tuple(row.chooseHint, Text::tr("Enter"), "A"), std::tuple(row.clearHint, Text::tr("Del"), "X")}) {
        if (!text.isEmpty())
            sheet.addTag(showsPadHints ? button : key, text, hint, HudAlign::Left);
        hint.translate(240, 0);
    }
}

} // namespace

void drawMenuPage(Sheet& sheet, const MenuPage& page, const MenuPlace& place, bool showsPadHints, bool canGoBack)
{
    const MenuLayout layout(page, sheet);
    const bool isList = page.style == MenuPage::Style::List;
    drawBackdrop(sheet, page, layout);
    const int end = std::min(static_cast<int>(page.rows.size()), place.firstInView + layout.rowsInView);
    for (int index = place.firstInView; index < end; ++index) {
        const MenuRow& row = page.rows[static_cast<size_t>(index)];
        const QRectF area = layout.row(index - place.firstInView);
        if (isList)
            drawListRow(sheet, row, area, index == place.row && row.kind != MenuRow::Kind::Heading ? place.cell : -1);
        else
            drawBigButton(sheet, row, area, index == place.row, page.style == MenuPage::Style::Title);
    }
    if (isList)
        drawListTrimmings(sheet, page, layout, place, showsPadHints);
    if (isList && canGoBack)
        sheet.addTag(showsPadHints ? "B" : Text::tr("Esc"), Text::tr("Back"), layout.back, HudAlign::Right);
}

} // namespace skerry
