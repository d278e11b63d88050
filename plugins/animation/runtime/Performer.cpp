#include "plugins/animation/runtime/Performer.h"

#include "plugins/animation/runtime/Curve.h"
#include "plugins/animation/runtime/Mime.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

/// Yaw and pitch, as far as a neck and a spine can turn.
constexpr glm::vec2 widestGaze(1.3F, 0.6F);
constexpr glm::vec2 widestTwist(1.1F, 0.9F);

glm::vec2 anglesOf(glm::vec3 direction)
{
    return {std::atan2(direction.x, direction.z), std::atan2(direction.y, glm::length(flattened(direction)))};
}

float transitionSecondsFor(const Acting& acting)
{
    const Motion motion = acting.arms.value_or(acting.legs).motion;
    const bool isSudden = motion == Motion::Hurt || motion == Motion::Land || motion == Motion::Shoot ||
                          motion == Motion::ShootRifle || motion == Motion::Release || motion == Motion::Strike;
    return isSudden ? 0.08F : 0.18F;
}

/// A model may come with a whole armoury in its hands. One weapon and one shield stay, unless a held weapon needs the
/// hand.
void hideOwnProps(const Anatomy& body, Hold hold, Pose& pose)
{
    const auto hide = [&](const Arm& arm, int kept) {
        for (const int node : arm.ownProps) {
            if (node != kept)
                pose[node].scale = glm::vec3(0);
        }
    };
    const bool leftIsFree = hold != Hold::Rifle && hold != Hold::Bow;
    hide(body.right, hold == Hold::Nothing && !body.right.ownProps.empty() ? body.right.ownProps.front() : -1);
    hide(body.left, leftIsFree && !body.left.ownProps.empty() ? body.left.ownProps.back() : -1);
}

/// Where a weapon lies in a socket.
glm::mat4 gripOf(Hold hold)
{
    // A blade crosses the fist, and what shoots runs along the forearm.
    const bool shoots = hold == Hold::Pistol || hold == Hold::Rifle || hold == Hold::Bow;
    return glm::rotate(glm::mat4(1), shoots ? pi / 2 : 0, {1, 0, 0});
}

} // namespace

void Performer::act(const Puppet& puppet, const Acting& acting, float elapsed)
{
    layer(puppet, acting);
    const auto playing =
        std::tuple(acting.legs.motion, acting.arms ? std::optional(acting.arms->motion) : std::nullopt, acting.hold);
    if (std::exchange(m_playing, playing) != playing)
        m_transition.begin(transitionSecondsFor(acting));
    m_transition.apply(m_pose, elapsed);
    face(puppet, acting, elapsed);
    hideOwnProps(puppet.anatomy(), acting.hold, m_pose);

    placeNodes(puppet.rig(), m_pose, m_nodes);
    placeBones(puppet.rig(), m_nodes, m_skinning);
    if (acting.hold != Hold::Nothing)
        placeWeapon(puppet, acting);
}

void Performer::layer(const Puppet& puppet, const Acting& acting)
{
    const Rig& rig = puppet.rig();
    const Anatomy& body = puppet.anatomy();
    if (acting.arms && (acting.legs.motion == Motion::Idle || body.torso < 0)) {
        puppet.pose(*acting.arms, m_pose);
        return;
    }
    puppet.pose(acting.legs, m_pose);
    if (acting.stride < 1) {
        puppet.pose({acting.legs.motion == Motion::Sneak ? Motion::Crouch : Motion::Idle}, m_layer);
        m_pose = blendPoses(m_layer, m_pose, acting.stride);
    }
    const bool carries = !acting.arms && acting.hold == Hold::Rifle && acting.legs.motion < Motion::Die;
    if (!acting.arms && !carries)
        return;

    // A rifle is carried with the arms that aim it, on a torso that goes on with the legs.
    puppet.pose(acting.arms.value_or(ClipTime{Motion::AimRifle}), m_layer);
    for (size_t node = 0; node < m_pose.size(); ++node) {
        if (carries ? body.left.nodes[node] || body.right.nodes[node] : body.upperBody[node])
            m_pose[node] = m_layer[node];
    }
    // The torso faces as it does in its own clip, whichever way the hips below it are turned.
    if (!carries)
        turnNode(rig, m_pose, body.torso,
                 rotationOf(rig, m_layer, body.torso) * glm::conjugate(rotationOf(rig, m_pose, body.torso)));
}

void Performer::face(const Puppet& puppet, const Acting& acting, float elapsed)
{
    const Rig& rig = puppet.rig();
    const Anatomy& body = puppet.anatomy();
    if (acting.aim)
        m_aim = anglesOf(*acting.aim);
    approach(m_aimWeight, acting.aim ? 1.0F : 0.0F, acting.aim ? 0.025F : 0.08F, elapsed);
    approach(m_gaze,
             acting.gaze && !acting.aim ? glm::clamp(anglesOf(*acting.gaze), -widestGaze, widestGaze) : glm::vec2(0),
             0.16F, elapsed);
    approach(m_veer, body.torso < 0 ? 0 : acting.veer, 0.08F, elapsed);

    const float torsoShare = body.head < 0 ? 0.6F : 0.3F;
    const glm::vec2 twist = glm::clamp(m_aim, -widestTwist, widestTwist) * m_aimWeight + m_gaze * torsoShare;
    const glm::vec2 nod = m_gaze * (1 - torsoShare);
    if (glm::length(twist) + glm::length(nod) + std::abs(m_veer) < 1e-3F)
        return;
    turnNode(rig, m_pose, 0, puppetTurn(m_veer));
    turnNode(rig, m_pose, body.torso, puppetTurn(twist.x, twist.y) * puppetTurn(-m_veer));
    turnNode(rig, m_pose, body.head, puppetTurn(twist.x + nod.x, nod.y) * puppetTurn(-twist.x));
}

void Performer::placeWeapon(const Puppet& puppet, const Acting& acting)
{
    const Anatomy& body = puppet.anatomy();
    const Arm& arm = acting.hold == Hold::Bow ? body.left : body.right;
    const glm::mat4 hand = m_nodes[std::max(arm.hand, 0)] * arm.socket * gripOf(acting.hold);
    glm::quat rotation =
        glm::normalize(glm::quat_cast(glm::mat3(directionOf(hand[0]), directionOf(hand[1]), directionOf(hand[2]))));
    if (acting.hold == Hold::Rifle && acting.legs.motion < Motion::Die) {
        const int chest = std::max(body.torso, 0);
        const glm::quat turned = rotationOf(puppet.rig(), m_pose, chest) *
                                 glm::conjugate(rotationOf(puppet.rig(), puppet.rig().rest, chest));
        rotation = turned * puppetTurn(0.75F, 0.1F);
    }
    if (acting.hold != Hold::Blade && acting.hold != Hold::Thrown)
        rotation = glm::slerp(rotation, puppetTurn(m_aim.x, m_aim.y), m_aimWeight);
    m_weapon = NodePose{hand[3], rotation, glm::vec3(puppet.height() / standardHeight)}.matrix();
}

void Performer::draw(const Puppet& puppet, Frame& frame, Instance instance) const
{
    if (puppet.isRigged()) {
        instance.firstBone = frame.addBones(m_skinning);
        puppet.model().drawSkinned(frame, instance);
    } else {
        instance.transform *= m_nodes.front();
        puppet.model().draw(frame, instance);
    }
}

} // namespace skerry
