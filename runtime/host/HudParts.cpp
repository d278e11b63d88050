#include "runtime/host/HudParts.h"

#include "runtime/host/ItemCard.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr qreal hudMargin = 24;
constexpr HudColor emptyColor = 0xff5b5878;

void drawGauge(Sheet& sheet, const QRectF& area, float share, float trailingShare, HudColor color)
{
    sheet.addBox(area, 0xe01d1b2e, 9);
    const auto addFill = [&](float filled, HudColor fill, HudShape shape) {
        QRectF part = area.adjusted(3, 3, -3, -3);
        part.setWidth(std::ceil(part.width() * std::clamp(filled, 0.0F, 1.0F)));
        if (filled > 0)
            sheet.addBox(part, fill, 6, shape);
    };
    if (trailingShare > share)
        addFill(trailingShare, hud::paper, HudShape::Box);
    addFill(share, color, HudShape::Gloss);
}

QString wholeNumber(float value)
{
    return QString::number(static_cast<int>(std::ceil(value)));
}

void drawKeys(Sheet& sheet, int held, int wanted)
{
    constexpr int mostIcons = 6;
    const auto iconArea = [](int slot) { return QRectF(hudMargin - 4 + 36 * slot, hudMargin - 2, 38, 38); };
    if (wanted > 0 && std::max(held, wanted) <= mostIcons) {
        for (int slot = 0; slot < std::max(held, wanted); ++slot)
            sheet.addIcon("key", iconArea(slot), slot < held ? hud::gold : emptyColor).turn = 28;
        return;
    }
    sheet.addIcon("key", iconArea(0), held > 0 ? hud::gold : emptyColor).turn = 28;
    sheet.addLabel(wanted > 0 ? QString("%1 / %2").arg(held).arg(wanted) : QString::number(held),
                   {hudMargin + 38, hudMargin + 2, 140, 30}, hud::paper, HudAlign::Left);
}

} // namespace

float bearingOf(glm::vec3 direction, const Camera& camera)
{
    return wrapAngle(camera.yaw - yawOf(direction));
}

void drawVitals(Sheet& sheet, const World& world, const Actor& player, float trailingHealth, qreal bottom)
{
    const float most = mostHealth(world, player);
    const QRectF health(hudMargin + 30, bottom - hudMargin - 38, 260, 30);
    drawGauge(sheet, health, player.health / most, trailingHealth / most, hud::red);
    sheet.addIcon("heart", squareAround({hudMargin + 22, health.center().y() + 1}, 50), hud::red);
    sheet.addLabel(wholeNumber(player.health), health.adjusted(26, 2, -12, -2), hud::paper, HudAlign::Left);

    const QRectF armour(health.x(), health.y() - 35, 190, 22);
    drawGauge(sheet, armour, player.armour / std::max(1.0F, world.traitsOf(player).mostArmour), 0, hud::blue);
    sheet.addIcon("shield", squareAround({hudMargin + 22, armour.center().y() - 1}, 34),
                  player.armour > 0 ? hud::blue : emptyColor);
    sheet.addLabel(wholeNumber(player.armour), armour.adjusted(26, 1, -10, -1), hud::paper, HudAlign::Left);
}

void drawArms(Sheet& sheet, const World& world, const Actor& player)
{
    const Gear& gear = player.gear;
    const QRectF panel(sheet.width - hudMargin - 232, sheet.bottom - hudMargin - 76, 232, 72);
    const QRectF icon(panel.x() + 12, panel.y() + 10, 52, 52);
    const KnownItem* held = world.items().find(gear.heldItem());
    sheet.addBox(panel, hud::panel, 16);
    if (held)
        drawItemIcon(sheet, world, *held, icon);
    else
        sheet.addIcon("sword", icon, hud::paper);
    const bool isReloading = player.deed.kind == DeedKind::Reload;
    const QString name = held ? held->item.name : Text::tr("Melee");
    sheet.addLabel(isReloading ? Text::tr("Reloading") : name, panel.adjusted(72, 7, -14, -47),
                   isReloading ? hud::gold : hud::muted, HudAlign::Right);

    const QRectF figures = panel.adjusted(72, 26, -14, -4);
    const CarriedWeapon carried = held ? gear.weapons[static_cast<size_t>(gear.held)] : CarriedWeapon();
    const auto shots = shotsLeft(world, player, carried);
    if (shots && held->weapon->magazine > 1) {
        const bool isLow = carried.loaded * 4 <= held->weapon->magazine;
        sheet.addLabel(QString::number(carried.loaded), figures.adjusted(0, 0, -72, 0), isLow ? hud::red : hud::paper,
                       HudAlign::Right);
        sheet.addLabel("/ " + QString::number(*shots - carried.loaded),
                       figures.adjusted(figures.width() - 66, 13, 0, -5), hud::muted, HudAlign::Left);
    } else {
        sheet.addLabel(shots ? QString::number(*shots) : "∞", figures, shots == 0 ? hud::red : hud::paper,
                       HudAlign::Right);
    }

    const auto count = static_cast<int>(gear.weapons.size());
    for (int slot = 0; slot < count && count > 1; ++slot) {
        const QRectF pip(panel.right() - 6 - 25 * (count - slot) + 3, panel.y() - 27, 22, 22);
        sheet.addBox(pip, slot == gear.held ? hud::gold : hud::panel, 6);
        sheet.addLabel(QString::number(slot + 1), pip.adjusted(0, 3, 0, -3), slot == gear.held ? hud::ink : hud::paper);
    }
}

void drawGoal(Sheet& sheet, const Goal& goal)
{
    drawKeys(sheet, goal.keysHeld, goal.keysWanted);
    qreal top = hudMargin + 48;
    if (!goal.objective.isEmpty()) {
        constexpr qsizetype lettersPerLine = 32;
        const QRectF words(hudMargin + 28, top, 380, 23);
        sheet.addIcon("diamond", squareAround({hudMargin + 10, words.center().y()}, 18), hud::gold);
        // Labels, not a paragraph, for their outlines.
        QStringList lines{{}};
        for (const QString& word : goal.objective.split(' ', Qt::SkipEmptyParts)) {
            if (!lines.last().isEmpty() && lines.last().size() + word.size() > lettersPerLine && lines.size() < 4)
                lines.append(QString());
            lines.last() += word + ' ';
        }
        for (const QString& line : lines) {
            sheet.addLabel(line.trimmed(), words.translated(0, top - words.y()), hud::paper, HudAlign::Left);
            top += 25;
        }
    }
    if (const auto seconds = goal.secondsLeft)
        sheet.addLabel(QString("%1:%2").arg(*seconds / 60).arg(*seconds % 60, 2, 10, QChar('0')),
                       {sheet.width - hudMargin - 200, hudMargin - 4, 200, 44}, *seconds <= 10 ? hud::red : hud::paper,
                       HudAlign::Right);
}

void drawCompass(Sheet& sheet, const Camera& camera, const Actor& player, const Goal& goal)
{
    const QRectF strip = sheet.centered(hudMargin, 400, 28);
    const auto placeOf = [&](float bearing) {
        const qreal share = std::clamp(bearing / (pi / 2), -1.0F, 1.0F);
        return strip.center() + QPointF(share * (strip.width() / 2 - 18), 0);
    };
    sheet.addBox(strip, hud::faded(hud::panel, 0.8F), 14);
    const QStringList points{Text::tr("N", "north"), Text::tr("E", "east"), Text::tr("S", "south"),
                             Text::tr("W", "west")};
    for (int mark = 0; mark < 16; ++mark) {
        const float bearing = wrapAngle(camera.yaw + static_cast<float>(mark) * pi / 8);
        const QPointF place = placeOf(bearing);
        if (std::abs(bearing) > pi / 2)
            continue;
        if (mark % 4 == 0)
            sheet.addLabel(points[mark / 4], squareAround(place, 21));
        else
            sheet.addBox({place.x() - 1, place.y() - (mark % 2 == 0 ? 5 : 3), 2, mark % 2 == 0 ? 10.0 : 6.0},
                         hud::muted, 1);
    }
    if (!goal.place)
        return;
    const glm::vec3 way = *goal.place - player.position();
    const float bearing = bearingOf(way, camera);
    const QPointF place = placeOf(bearing);
    if (std::abs(bearing) > pi / 2)
        sheet.addIcon("chevron", squareAround(place, 24), hud::gold).turn = bearing > 0 ? 90 : -90;
    else
        sheet.addIcon("diamond", squareAround(place, 26), hud::gold);
    constexpr float storey = 2.5F;
    QString distance = Text::tr("%1 m").arg(std::lround(glm::length(way)));
    if (std::abs(way.y) > std::max(storey, glm::length(way) / 4))
        distance += way.y > 0 ? " ↑" : " ↓";
    sheet.addLabel(distance, {place.x() - 50, strip.bottom() + 3, 100, 18}, hud::gold);
}

void drawBossHealth(Sheet& sheet, const World& world, const Actor& player)
{
    const Actor* nearest = nullptr;
    for (const Actor& actor : world.actors()) {
        const float gap = actor.role == Role::Boss && actor.isAlive() ? player.gapTo(actor) : Camera::farPlane;
        if (gap < (nearest ? player.gapTo(*nearest) : 45))
            nearest = &actor;
    }
    if (!nearest)
        return;
    const QRectF gauge = sheet.centered(sheet.bottom - hudMargin - 34, std::min(460.0, sheet.width - 720), 24);
    const Entity entity = world.level().entities.value(world.sourceOf(*nearest));
    const QString name = entity.has<PlacedCharacter>() ? entity.get<Placement>().name : QString();
    sheet.addLabel(name.isEmpty() ? Text::tr("Boss") : name, {gauge.x(), gauge.y() - 30, gauge.width(), 26});
    drawGauge(sheet, gauge, nearest->health / mostHealth(world, *nearest), 0, hud::violet);
    sheet.addIcon("skull", squareAround({gauge.x() - 6, gauge.center().y()}, 38), hud::paper);
}

} // namespace skerry
