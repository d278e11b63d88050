#include "runtime/host/ItemCard.h"

#include "runtime/scene/TextureAsset.h"

#include <QLocale>

namespace skerry {

namespace {

struct Measure {
    QString label;
    float value = 0;
    QString form = "%1";
    bool isLessBetter = false;
    bool isBonus = false;
};

std::vector<Measure> measuresOf(const KnownItem& known)
{
    const QString percent = Text::tr("%1%");
    if (const auto& weapon = known.weapon) {
        const bool shoots = weapon->style != WeaponStyle::Melee;
        const bool reloads = weapon->style == WeaponStyle::Gun;
        return {{Text::tr("Damage"), weapon->damage * static_cast<float>(shoots ? weapon->pellets : 1)},
                {Text::tr("Rate"), weapon->fireRate, Text::tr("%1/s")},
                {Text::tr("Range"), weapon->range, Text::tr("%1 m")},
                {Text::tr("Accuracy"), shoots ? weapon->accuracy * 100 : 0, percent},
                {Text::tr("Magazine"), reloads ? static_cast<float>(weapon->magazine) : 0},
                {Text::tr("Reload"), reloads ? weapon->reloadTime : 0, Text::tr("%1 s"), true},
                {Text::tr("Blast"), weapon->blastRadius, Text::tr("%1 m")}};
    }
    const Effects& effects = known.item;
    return {{Text::tr("Health"), effects.health, "%1", false, true},
            {Text::tr("Protection"), effects.protection * 100, percent, false, true},
            {Text::tr("Speed"), effects.speed * 100, percent, false, true},
            {Text::tr("Damage"), effects.damage * 100, percent, false, true},
            {Text::tr("Accuracy"), effects.accuracy * 100, percent, false, true}};
}

QString figureText(float value, const QString& form, bool isSigned)
{
    const QString number = QLocale().toString(std::round(std::abs(value) * 10.0) / 10, 'g', 7);
    const QString plus = isSigned && value > 0 ? "+" : "";
    return form.arg((value < 0 ? "−" : plus) + number);
}

QString pictogramOf(const KnownItem& known)
{
    if (!known.weapon)
        return QStringList{"helmet", "vest", "boot", "diamond"}[static_cast<int>(known.item.slot)];
    if (known.weapon->style == WeaponStyle::Gun && known.weapon->grip == Grip::TwoHanded)
        return "rifle";
    return QStringList{"pistol", "bow", "sword", "grenade"}[static_cast<int>(known.weapon->style)];
}

} // namespace

QString slotLabel(Slot slot)
{
    return QStringList{Text::tr("Head"), Text::tr("Body"), Text::tr("Feet"), Text::tr("Charm")}[static_cast<int>(slot)];
}

std::vector<ItemFigure> compareItems(const KnownItem& item, const KnownItem* replaced)
{
    const std::vector<Measure> own = measuresOf(item);
    const bool isComparable = replaced && replaced->weapon.has_value() == item.weapon.has_value();
    const std::vector<Measure> others = isComparable ? measuresOf(*replaced) : own;
    std::vector<ItemFigure> figures;
    for (size_t i = 0; i < own.size(); ++i) {
        const auto& [label, value, form, isLessBetter, isBonus] = own[i];
        const float other = others[i].value;
        // A weapon without a figure is neither better nor worse for it; equipment without a bonus is worse.
        if (value == 0 && (other == 0 || !isBonus))
            continue;
        ItemFigure& figure = figures.emplace_back(ItemFigure{label, figureText(value, form, isBonus)});
        if (std::abs(value - other) >= 0.05F && (other != 0 || isBonus)) {
            figure.change = figureText(value - other, form, true);
            figure.isBetter = (value > other) != isLessBetter;
        }
    }
    return figures;
}

void drawItemIcon(Sheet& sheet, const World& world, const KnownItem& item, const QRectF& area)
{
    if (const auto picture = world.assets().find<TextureAsset>(item.item.icon))
        sheet.add(HudShape::Image, area, 0xffffffff).image = picture->texture();
    else
        sheet.addIcon(pictogramOf(item), area, hud::paper);
}

void drawItemCard(Sheet& sheet, const QRectF& area, const World& world, const KnownItem& item,
                  const KnownItem* replaced)
{
    const QRectF inner = area.adjusted(22, 22, -22, -22);
    const QRectF frame(inner.topLeft(), QSizeF(92, 92));
    sheet.addBox(frame, 0xff353154, 16, HudShape::Gloss);
    drawItemIcon(sheet, world, item, frame.adjusted(12, 12, -12, -12));
    const qreal wordsWidth = inner.width() - 110;
    sheet.addLabel(item.item.name, {frame.right() + 18, frame.y() + 12, wordsWidth, 34}, hud::gold, HudAlign::Left);
    sheet.addLabel(item.weapon ? Text::tr("Weapon") : slotLabel(item.item.slot),
                   {frame.right() + 18, frame.y() + 52, wordsWidth, 21}, hud::muted, HudAlign::Left);

    QRectF line(inner.x(), frame.bottom() + 16, inner.width(), 22);
    if (replaced)
        sheet.addLabel(Text::tr("Compared with: %1").arg(replaced->item.name), line.adjusted(0, 2, 0, -2), hud::muted,
                       HudAlign::Right);
    for (const ItemFigure& figure : compareItems(item, replaced)) {
        line.translate(0, 40);
        sheet.addBox({line.x(), line.y() - 10, line.width(), 1.5}, 0xff353154, 0);
        sheet.addLabel(figure.label, line.adjusted(0, 0, -220, 0), hud::muted, HudAlign::Left);
        sheet.addLabel(figure.text, line.adjusted(150, 0, replaced ? -130 : 0, 0), hud::paper, HudAlign::Right);
        if (figure.change.isEmpty())
            continue;
        const HudColor color = figure.isBetter ? hud::green : hud::red;
        sheet.addLabel(figure.change, line.adjusted(line.width() - 116, 0, -26, 0), color, HudAlign::Right);
        sheet.addIcon("chevron", squareAround({line.right() - 9, line.center().y()}, 17), color).turn =
            figure.isBetter ? 0 : 180;
    }
}

} // namespace skerry
