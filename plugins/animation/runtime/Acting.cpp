#include "plugins/animation/runtime/Acting.h"

#include "plugins/animation/runtime/ClipClock.h"
#include "plugins/animation/runtime/ClipMap.h"
#include "plugins/animation/runtime/Gait.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

std::optional<ClipTime> armsOf(const Actor& actor, const Weapon* weapon, float blend)
{
    const Deed& deed = actor.deed;
    if (deed.kind != DeedKind::None) {
        const float behind = deed.ticks < deed.length ? (1 - blend) / static_cast<float>(deed.length) : 0;
        return ClipTime{motionOf(deed.kind, weapon), std::max(0.0F, deed.share() - behind)};
    }
    if (actor.isAiming && weapon && weapon->style == WeaponStyle::Bow)
        return ClipTime{Motion::Draw, 0};
    if (actor.isAiming && weapon && weapon->style == WeaponStyle::Gun)
        return ClipTime{weapon->grip == Grip::TwoHanded ? Motion::AimRifle : Motion::Aim, 1};
    if (actor.hurtTicks > 0)
        return ClipTime{Motion::Hurt, 1 - (static_cast<float>(actor.hurtTicks) - blend) / flinchTicks};
    return std::nullopt;
}

} // namespace

Hold holdOf(const Weapon* weapon)
{
    if (!weapon || weapon->model.isEmpty())
        return Hold::Nothing;
    if (weapon->style == WeaponStyle::Gun)
        return weapon->grip == Grip::TwoHanded ? Hold::Rifle : Hold::Pistol;
    if (weapon->style == WeaponStyle::Bow)
        return Hold::Bow;
    return weapon->style == WeaponStyle::Melee ? Hold::Blade : Hold::Thrown;
}

Motion motionOf(DeedKind deed, const Weapon* weapon)
{
    switch (deed) {
    case DeedKind::Draw:
        return Motion::Draw;
    case DeedKind::Shoot:
        if (weapon && weapon->style == WeaponStyle::Bow)
            return Motion::Release;
        return weapon && weapon->grip == Grip::TwoHanded ? Motion::ShootRifle : Motion::Shoot;
    case DeedKind::Throw:
        return Motion::Throw;
    case DeedKind::Reload:
        return Motion::Reload;
    default:
        return Motion::Strike;
    }
}

Acting actingOf(const World& world, const Actor& actor, float blend)
{
    const Weapon* weapon = heldWeapon(world, actor);
    const float pace = groundSpeedOf(actor) / world.traitsOf(actor).height;
    Acting acting{.legs = actor.clip, .veer = veerOf(actor), .hold = holdOf(weapon)};
    acting.legs.cycles -= (1 - blend) * tickSeconds * cyclesPerSecondOf(actor.clip.motion, pace);
    if (isGait(actor.clip.motion))
        acting.stride = strideOf(actor.clip.motion, pace).reach;
    if (actor.clip.motion == Motion::Sneak &&
        glm::dot(actor.body.velocity, forwardOf(actor.yaw)) < -0.42F * groundSpeedOf(actor))
        acting.legs.cycles *= -1;
    if (actor.clip.motion >= Motion::Die)
        return acting;

    acting.arms = armsOf(actor, weapon, blend);
    if (acting.arms && acting.arms->motion >= Motion::Draw && acting.arms->motion <= Motion::ShootRifle)
        acting.aim = toPuppetSpace(actor, actor.aimDirection);
    return acting;
}

glm::vec3 toPuppetSpace(const Actor& actor, glm::vec3 direction)
{
    const glm::vec3 forward = forwardOf(actor.yaw);
    return {glm::dot(direction, glm::cross(up, forward)), direction.y, glm::dot(direction, forward)};
}

} // namespace skerry
