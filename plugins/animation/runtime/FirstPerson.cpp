#include "plugins/animation/runtime/FirstPerson.h"

#include "plugins/animation/runtime/Curve.h"
#include "plugins/animation/runtime/Mime.h"

namespace skerry {

namespace {

// Things that close to the eye would fill the picture at their true size.
constexpr float weaponScale = 0.72F;
constexpr float armScale = 0.62F;

/// It stretches with the field of view, so that the hands keep their place in the picture.
glm::mat4 viewerSpaceOf(const Camera& camera)
{
    const float stretch = std::tan(Camera().fieldOfView / 2) / std::tan(camera.fieldOfView / 2);
    return {{-camera.right(), 0}, {camera.above(), 0}, {camera.forward() * stretch, 0}, {camera.position, 1}};
}

/// From the hand back toward an elbow below the picture. `side` is 1 for the left.
glm::mat4 armTransform(glm::vec3 hand, float side, glm::vec3 thumb)
{
    const glm::vec3 y = directionOf(glm::vec3(side * 0.36F, -0.58F, 0.02F) - hand);
    const glm::vec3 x = directionOf(glm::cross(y, thumb));
    return {{x * armScale, 0}, {y * armScale * 1.35F, 0}, {glm::cross(x, y) * armScale, 0}, {hand, 1}};
}

glm::vec3 otherHandOf(const Carriage& carriage, const glm::mat4& weapon, const Acting& acting, Hold hold, float string)
{
    const ClipTime arms = acting.arms.value_or(ClipTime());
    const glm::vec3 usual = hold == Hold::Rifle ? transformPoint(weapon, {0.01F, -0.01F, 0.29F}) : carriage.freeHand;
    if (arms.motion == Motion::Reload && hold != Hold::Bow) {
        const glm::vec3 magazine = transformPoint(weapon, {0.02F, -0.13F, hold == Hold::Rifle ? 0.14F : -0.02F});
        const glm::vec3 belt(0.1F, -0.55F, 0.35F);
        return curveAt<glm::vec3>(
            arms.cycles, {{0, usual}, {0.18F, magazine}, {0.38F, belt}, {0.48F, belt}, {0.72F, magazine}, {1, usual}});
    }
    if (arms.motion == Motion::Draw)
        return transformPoint(weapon, {-0.06F, -0.03F, string});
    return arms.motion == Motion::Release ? transformPoint(weapon, {-0.14F, -0.06F, -0.52F}) : usual;
}

} // namespace

Carriage FirstPerson::carry(const Frame& frame, const Actor& actor, const Acting& acting, Hold hold)
{
    const float elapsed = frame.seconds < m_drawnAt ? 1 : frame.seconds - m_drawnAt;
    m_drawnAt = frame.seconds;
    const bool isBusy = acting.arms && acting.arms->motion != Motion::Hurt;
    Bearing bearing = Bearing::Ready;
    if (actor.intent.aim || (hold == Hold::Bow && acting.aim))
        bearing = Bearing::Aiming;
    else if (!isBusy && actor.intent.sprint &&
             (acting.legs.motion == Motion::Sprint || acting.legs.motion == Motion::Run))
        bearing = Bearing::Sprinting;

    const Carriage goal = carriageFor(hold, bearing);
    // Another weapon comes up from below.
    if (std::exchange(m_item, actor.gear.heldItem()) != actor.gear.heldItem())
        m_carriage = goal + Carriage{{0, -0.4F, -0.1F}, {-40, 0, 0}};
    approach(m_carriage, goal, 0.075F, elapsed);
    approach(m_sprint, bearing == Bearing::Sprinting ? 1.0F : 0.0F, 0.1F, elapsed);

    const glm::vec2 view(frame.camera().yaw, frame.camera().pitch);
    glm::vec2 lag(wrapAngle(m_trailingView.x - view.x), m_trailingView.y - view.y);
    approach(lag, glm::vec2(0), 0.06F, elapsed);
    lag = glm::clamp(lag, -0.25F, 0.25F);
    m_trailingView = view + lag;
    const glm::vec3 drift(0.1F * lag.x, 0.1F * lag.y + 0.003F * std::sin(2.2F * frame.seconds), 0);
    return m_carriage + swayOf(hold, acting, m_sprint) + Carriage{drift, {}, drift};
}

void FirstPerson::draw(Frame& frame, const std::shared_ptr<const Puppet>& puppet, const HeldWeapon& weapon,
                       const Actor& actor, const Acting& acting, const LookTraits& look)
{
    if (std::exchange(m_puppet, puppet) != puppet) {
        m_leftArm = Limb::armOf(*puppet, puppet->anatomy().left);
        m_rightArm = Limb::armOf(*puppet, puppet->anatomy().right);
        m_ownWeapon = Limb::propOf(*puppet, puppet->anatomy().right);
    }
    const bool showsOwn = acting.hold == Hold::Nothing && !m_ownWeapon.isEmpty();
    const Hold hold = showsOwn ? Hold::Blade : acting.hold;
    const ClipTime arms = acting.arms.value_or(ClipTime());
    const float cue =
        arms.motion == Motion::Strike ? look.cueTime(Motion::Strike, Cue::Hit) : releaseTimeOf(acting, look);
    const Carriage carriage = carry(frame, actor, acting, hold) + flourishOf(hold, arms, cue);

    const glm::vec3 angles = glm::radians(carriage.degrees);
    const glm::quat rotation = puppetTurn(angles.y, angles.x) * glm::angleAxis(angles.z, glm::vec3(0, 0, 1));
    const glm::mat4 held = NodePose{carriage.position, rotation, glm::vec3(weaponScale)}.matrix();
    const glm::vec3 other = otherHandOf(carriage, held, acting, hold, weapon.stringAt(HeldWeapon::pullOf(acting, cue)));
    const glm::mat4 viewer = viewerSpaceOf(frame.camera());
    const glm::vec4 tint(look.tint, 1);
    const glm::vec3 thumb(0, 1, 0.3F);

    frame.isInHand = true;
    if (showsOwn)
        m_ownWeapon.draw(frame, {viewer * held, tint});
    else
        weapon.draw(frame, {viewer * held}, acting, cue);
    m_leftArm.draw(frame, {viewer * armTransform(hold == Hold::Bow ? carriage.position : other, 1, thumb), tint});
    m_rightArm.draw(frame, {viewer * armTransform(hold == Hold::Bow ? other : carriage.position, -1, thumb), tint});
    frame.isInHand = false;
}

} // namespace skerry
