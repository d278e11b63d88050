#include "plugins/combat/runtime/Crosshair.h"

#include "plugins/combat/runtime/Aiming.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

void addEdgedBox(Hud& hud, const QRectF& area, HudColor color)
{
    hud.add(HudShape::Box, area.adjusted(-1.5, -1.5, 1.5, 1.5), hud::ink).corner = 2;
    hud.add(HudShape::Box, area, color).corner = 0;
}

} // namespace

void Crosshair::react(const World& world, const Event& event)
{
    if (event.name == events::hit && world.player() && event.other == world.player()->id && event.actor != event.other)
        m_hitTick = world.ticks();
}

void Crosshair::draw(const World& world, float /*blend*/, Frame& frame)
{
    const Actor* player = world.player();
    // Someone who watches through another camera does not aim.
    const bool isOwnView = glm::distance(frame.camera().position, world.camera().position) < 2;
    if (!player || !player->isAlive() || world.focus() || !isOwnView)
        return;
    const bool hasHit = m_hitTick <= world.ticks() && world.ticks() - m_hitTick < 9;
    const HudColor color = hasHit ? hud::red : hud::paper;
    const QPointF middle(frame.hud.width / 2, Hud::height / 2);
    const Weapon* weapon = heldWeapon(world, *player);
    if (!weapon || weapon->style == WeaponStyle::Melee) {
        addEdgedBox(frame.hud, {middle - QPointF(1.5, 1.5), QSizeF(3, 3)}, color);
        return;
    }

    constexpr qreal length = 12;
    const qreal gap =
        spreadOf(*weapon, inaccuracyOf(*player, *weapon)) / std::tan(frame.camera().fieldOfView / 2) * Hud::height / 2;
    for (const QRectF& bar : {QRectF(gap, -1.5, length, 3), QRectF(-gap - length, -1.5, length, 3),
                              QRectF(-1.5, gap, 3, length), QRectF(-1.5, -gap - length, 3, length)})
        addEdgedBox(frame.hud, bar.translated(middle), color);
    if (player->deed.kind == DeedKind::Draw || player->deed.kind == DeedKind::Reload) {
        const float share = player->deed.share();
        frame.hud.addBar(frame.hud.centered(middle.y() + 64, 76, 11), share, share < 1 ? hud::paper : hud::gold);
    }
}

} // namespace skerry
