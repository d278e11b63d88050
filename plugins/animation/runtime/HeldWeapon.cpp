#include "plugins/animation/runtime/HeldWeapon.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

HeldWeapon HeldWeapon::of(const Weapon* weapon, const AssetStore& assets)
{
    if (!weapon)
        return {};
    return {assets.find<Model>(weapon->model),
            weapon->style == WeaponStyle::Bow ? assets.find<Model>(weapon->projectile) : nullptr};
}

float HeldWeapon::pullOf(const Acting& acting, float releaseTime)
{
    const ClipTime arms = acting.arms.value_or(ClipTime());
    if (arms.motion == Motion::Draw)
        return glm::smoothstep(0.0F, 1.0F, arms.cycles);
    return arms.motion == Motion::Release && arms.cycles < releaseTime ? 1 : 0;
}

float HeldWeapon::stringAt(float pull) const
{
    constexpr float drawLength = 0.3F;
    return (model ? model->bounds().min.z : 0) - drawLength * pull;
}

void HeldWeapon::draw(Frame& frame, const Instance& instance, const Acting& acting, float releaseTime) const
{
    const ClipTime arms = acting.arms.value_or(ClipTime());
    if (!model || (acting.hold == Hold::Thrown && arms.motion == Motion::Throw && arms.cycles >= releaseTime))
        return;
    const float pull = pullOf(acting, releaseTime);
    if (const Clip* clip = pull > 0 ? model->rig().findClip("draw") : nullptr)
        model->drawPosed(frame, instance, model->rig().sample(*clip, pull * clip->duration));
    else
        model->draw(frame, instance);
    if (arrow && (pull > 0 || arms.motion == Motion::Draw)) {
        Instance nocked = instance;
        nocked.transform = glm::translate(instance.transform, {-0.03F, 0.05F, stringAt(pull) - arrow->bounds().min.z});
        arrow->draw(frame, nocked);
    }
}

float releaseTimeOf(const Acting& acting, const LookTraits& look)
{
    const bool releases =
        acting.arms && (acting.arms->motion == Motion::Release || acting.arms->motion == Motion::Throw);
    return releases ? look.cueTime(acting.arms->motion, Cue::Release) : 0;
}

} // namespace skerry
