#include "plugins/rules/runtime/ObjectivePresenter.h"

#include "plugins/rules/runtime/Referee.h"

namespace skerry {

namespace {

void drawKeys(Hud& hud, int held, int wanted)
{
    constexpr int mostIcons = 6;
    const auto iconArea = [](int slot) { return QRectF(22 + 42 * slot, 76, 40, 40); };
    if (const int icons = std::max(held, wanted); icons <= mostIcons) {
        for (int slot = 0; slot < icons; ++slot)
            hud.addIcon("key", iconArea(slot), slot < held ? hud::gold : 0xff55536b);
        return;
    }
    hud.addIcon("key", iconArea(0), hud::gold);
    hud.addLabel(wanted > 0 ? QString("%1 / %2").arg(held).arg(wanted) : QString::number(held), {66, 82, 100, 28});
}

} // namespace

void ObjectivePresenter::draw(const World& world, float blend, Frame& frame)
{
    const auto& referee = world.system<Referee>();
    const int wanted = referee.rules() ? referee.rules()->keys : 0;
    drawKeys(frame.hud, referee.state().keys, wanted);
    if (!referee.rules() || world.outcome() != Outcome::Playing)
        return;

    const QString findKeys = wanted == 1 ? Text::tr("Find the key") : Text::tr("Find the %1 keys").arg(wanted);
    frame.hud.addLabel(referee.state().hasAllKeys || wanted == 0 ? Text::tr("Defeat the boss") : findKeys,
                       {frame.hud.width - 250, 28, 230, 28});
    for (const Actor& actor : world.actors()) {
        if (actor.role != Role::Boss || !actor.isAlive())
            continue;
        const glm::vec3 crown = actor.positionBetweenTicks(blend) + up * (actor.body.shape.height + 1);
        frame.add(m_beam, m_light, {rodTransform(crown, crown + up * 50.0F, 0.5F), {0.55F, 0.15F, 1, 0.3F}});
    }
}

} // namespace skerry
