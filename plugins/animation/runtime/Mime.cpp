#include "plugins/animation/runtime/Mime.h"

#include "plugins/animation/runtime/Curve.h"
#include "runtime/animation/Posing.h"

namespace skerry {

namespace {

class Mimer {
public:
    Mimer(const Puppet& puppet, Pose& pose) : m_puppet(puppet), m_body(puppet.anatomy()), m_pose(pose) {}

    /// A body with no torso leans as a whole.
    void lean(float yaw, float pitch) { turn(std::max(m_body.torso, 0), puppetTurn(yaw, pitch)); }

    void squash(float share)
    {
        const glm::vec3 vertical = glm::abs(glm::conjugate(m_pose[0].rotation) * up);
        m_pose[0].scale *= glm::mix(glm::vec3(1 + share / 3), glm::vec3(1 - share), vertical);
    }

    void waddle(float time)
    {
        const float sway = std::sin(2 * pi * time);
        turn(0, glm::angleAxis(0.12F * sway, glm::vec3(0, 0, 1)));
        m_pose[0].translation.y += 0.04F * m_puppet.height() * std::abs(sway);
    }

    void sidestep(float side)
    {
        turn(0, puppetTurn(side * 1.2F));
        lean(-side * 1.2F, 0);
    }

    /// Over backward, with a bounce.
    void topple(float time)
    {
        const float fallen = time < 0.6F ? time * time / 0.36F : curveAt(time, {{0.6, 1}, {0.72, 0.9}, {0.86, 1}});
        point(m_body.left, 1.3F, -0.2F, fallen);
        point(m_body.right, -1.3F, -0.2F, fallen);
        turn(0, puppetTurn(0, fallen * pi / 2));
        m_pose[0].translation += m_puppet.height() * fallen * glm::vec3(0, 0.08F, 0.35F);
    }

    void swing(float time)
    {
        const float effort = curveAt(time, {{0, 0}, {0.2, 1}, {0.65, 1}, {1, 0}});
        const float thrust = curveAt(time, {{0, 0}, {0.27, -1}, {0.42, 1}, {0.6, 1}, {1, 0}});
        lean(0.45F * thrust, -0.22F * thrust);
        point(m_body.right, -0.3F + 0.4F * thrust, 0.45F - 0.85F * thrust, effort);
        m_pose[0].translation.z += 0.06F * m_puppet.height() * thrust;
    }

    void holdBow(float drawn)
    {
        lean(-0.6F - 0.4F * drawn, 0);
        point(m_body.left, 0, 0, 1);
        point(m_body.right, 0.35F - 0.6F * drawn, 0, 1);
    }

    void holdGun(bool isLong, float pitch)
    {
        lean(isLong ? -0.5F : 0.3F, 0);
        point(m_body.right, isLong ? 0.2F : 0, pitch, 1);
        if (isLong)
            point(m_body.left, -0.45F, pitch, 1);
    }

    void reload(float time)
    {
        point(m_body.right, 0.35F, -0.4F, 1);
        point(m_body.left, -0.6F, curveAt(time, {{0.1, -0.4}, {0.4, -1.3}, {0.75, -0.3}, {1, -0.4}}), 1);
    }

private:
    void turn(int node, glm::quat rotation) { turnNode(m_puppet.rig(), m_pose, node, rotation); }

    void point(const Arm& arm, float yaw, float pitch, float amount)
    {
        const glm::vec3 from =
            directionOf(m_puppet.socketOf(arm, m_pose)[3] - placeOf(m_puppet.rig(), m_pose, arm.shoulder)[3]);
        if (from != glm::vec3(0))
            turn(arm.shoulder, glm::slerp(glm::quat(1, 0, 0, 0),
                                          glm::quat(from, puppetTurn(yaw, pitch) * glm::vec3(0, 0, 1)), amount));
    }

    const Puppet& m_puppet;
    const Anatomy& m_body;
    Pose& m_pose;
};

/// What no clip at all stands in for.
void mimeDeed(Mimer& mimer, ClipTime time, float jolt)
{
    using enum Motion;
    switch (time.motion) {
    case Draw:
    case Release:
        mimer.holdBow(time.motion == Draw ? time.cycles : 1 - time.cycles);
        break;
    case Aim:
    case AimRifle:
        mimer.holdGun(time.motion == AimRifle, 0);
        break;
    case Shoot:
    case ShootRifle:
        mimer.holdGun(time.motion == ShootRifle, 0.15F * jolt);
        break;
    case Reload:
        mimer.reload(time.cycles);
        break;
    case Strike:
    case Throw:
        mimer.swing(time.cycles);
        break;
    case Die:
    case Rise:
        mimer.topple(time.motion == Die ? time.cycles : 0.6F * (1 - time.cycles));
        break;
    default:
        break;
    }
}

} // namespace

glm::quat puppetTurn(float yaw, float pitch)
{
    return glm::angleAxis(yaw, up) * glm::angleAxis(-pitch, glm::vec3(1, 0, 0));
}

void mime(const Puppet& puppet, ClipTime time, Motion standIn, Pose& pose)
{
    using enum Motion;
    Mimer mimer(puppet, pose);
    const float jolt = curveAt(time.cycles, {{0, 0}, {0.25, 1}, {1, 0}});
    if (isGait(time.motion) && standIn == Idle)
        mimer.waddle(time.cycles);
    switch (time.motion) {
    case StrafeLeft:
    case StrafeRight:
        mimer.sidestep(time.motion == StrafeLeft ? 1 : -1);
        break;
    case Crouch:
    case Sneak:
        mimer.lean(0, -0.3F);
        mimer.squash(0.25F);
        break;
    case Land:
        mimer.squash(0.16F * jolt);
        break;
    case Hurt:
        mimer.lean(0.15F * jolt, 0.35F * jolt);
        break;
    default:
        break;
    }
    if (standIn == Idle)
        mimeDeed(mimer, time, jolt);
}

} // namespace skerry
