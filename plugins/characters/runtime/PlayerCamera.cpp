#include "plugins/characters/runtime/PlayerCamera.h"

namespace skerry {

namespace {

constexpr float steepestPitch = 85 * pi / 180;
constexpr float focusSeconds = 0.35F;

void blendToward(float& blend, bool isOn, float seconds)
{
    blend = std::clamp(blend + (isOn ? tickSeconds : -tickSeconds) / seconds, 0.0F, 1.0F);
}

float eased(float blend)
{
    return glm::smoothstep(0.0F, 1.0F, blend);
}

} // namespace

Orbits::Orbits(const CameraSettings& settings)
    : m_places{{{settings.topRadius, settings.topHeight},
                {settings.middleRadius, settings.middleHeight},
                {settings.bottomRadius, settings.bottomHeight}}}
{
    for (size_t i = 0; i < m_places.size(); ++i)
        m_pitches[i] = std::atan2(settings.lookHeight - m_places[i].y, m_places[i].x);
    // Whatever the orbits, the mouse must lead from one to the next.
    constexpr float leastStep = 0.05F;
    m_pitches[0] = std::min(m_pitches[0], m_pitches[1] - leastStep);
    m_pitches[2] = std::max(m_pitches[2], m_pitches[1] + leastStep);
}

glm::vec2 Orbits::at(float pitch) const
{
    const float span = pitch < middlePitch() ? middlePitch() - lowestPitch() : highestPitch() - middlePitch();
    const float t = std::clamp((pitch - middlePitch()) / span, -1.0F, 1.0F);
    const auto& [top, middle, bottom] = m_places;
    return middle + (bottom - top) * (t / 2) + ((top + bottom) / 2.0F - middle) * (t * t);
}

PlayerCamera::PlayerCamera(World& world)
{
    PlayerCamera::readLevel(world);
    CameraRig& rig = mutableState();
    rig.wantsFirstPerson = m_settings.view == Perspective::FirstPerson;
    rig.firstPerson = rig.wantsFirstPerson ? 1 : 0;
    if (const Actor* player = world.player()) {
        rig.crownHeight = player->position().y + player->body.shape.height;
        world.moveCamera({{}, player->yaw, rig.wantsFirstPerson ? 0 : Orbits(m_settings).middlePitch()});
        PlayerCamera::tick(world);
    }
}

void PlayerCamera::readLevel(const World& world)
{
    if (const auto cameras = world.level().all<CameraSettings>(); !cameras.empty())
        m_settings = cameras.front().component;
}

void PlayerCamera::tick(World& world)
{
    const Actor* player = world.player();
    if (!player)
        return;
    CameraRig& rig = mutableState();
    if (!m_settings.canSwitch)
        rig.wantsFirstPerson = m_settings.view == Perspective::FirstPerson;
    else if (world.pressed(Button::SwitchView) && !world.focus())
        rig.wantsFirstPerson = !rig.wantsFirstPerson;
    blendToward(rig.firstPerson, rig.wantsFirstPerson && player->isAlive(), m_settings.blendTime);
    blendToward(rig.aim, player->intent.aim && player->isAlive() && !world.focus(), m_settings.blendTime);
    blendToward(rig.focus, bool(world.focus()), focusSeconds);
    if (world.focus())
        rig.focusEye = world.focus().eye;

    AimCamera camera = world.camera();
    turn(world, camera);
    camera.position = glm::mix(follow(world, *player, camera), rig.focusEye, eased(rig.focus));
    camera.zoom = glm::mix(1.0F, m_settings.aimZoom, eased(rig.aim));
    camera.isFirstPerson = rig.firstPerson > 0.8F && rig.focus == 0;
    camera.bob = bob(*player, camera.yaw) * rig.firstPerson * (1 - rig.aim) * (1 - rig.focus);
    world.moveCamera(camera);
}

void PlayerCamera::turn(const World& world, AimCamera& camera) const
{
    const CameraRig& rig = state();
    if (const Focus& focus = world.focus()) {
        // Arrives together with the position.
        const glm::vec3 way = directionOf(focus.target - focus.eye);
        const float share = std::min(1.0F, 2 * tickSeconds / ((1 - rig.focus) * focusSeconds + tickSeconds));
        camera.yaw = wrapAngle(camera.yaw + wrapAngle(yawOf(way) - camera.yaw) * share);
        camera.pitch = glm::mix(camera.pitch, std::asin(way.y), share);
        return;
    }
    const glm::vec2 look = glm::vec2(world.actions().look) * Actions::radiansPerLookStep / camera.zoom;
    const Orbits orbits(m_settings);
    const float freedom = eased(std::max(rig.firstPerson, rig.aim));
    camera.yaw = wrapAngle(camera.yaw - look.x);
    camera.pitch = std::clamp(camera.pitch + look.y, glm::mix(orbits.lowestPitch(), -steepestPitch, freedom),
                              glm::mix(orbits.highestPitch(), steepestPitch, freedom));
}

glm::vec3 PlayerCamera::follow(const World& world, const Actor& player, const AimCamera& camera)
{
    CameraRig& rig = mutableState();
    const Capsule& body = player.body.shape;
    const float fullHeight = world.traitsOf(player).height;
    const float scale = fullHeight / CameraSettings::referenceHeight;
    const float crown = player.position().y + body.height;
    rig.crownHeight =
        std::clamp(glm::mix(rig.crownHeight, crown, 0.22F), crown - body.height * 0.3F, crown + fullHeight * 0.4F);
    const glm::vec3 feet(player.position().x, rig.crownHeight - fullHeight, player.position().z);

    const glm::vec2 orbit = Orbits(m_settings).at(camera.pitch) * scale;
    const glm::vec3 freeLook = feet + up * orbit.y - forwardOf(camera.yaw) * orbit.x;
    const glm::vec3 offset = m_settings.shoulder * scale;
    const glm::vec3 shoulder = feet + forwardOf(camera.yaw - pi / 2) * offset.x + up * offset.y -
                               forwardOf(camera.yaw, camera.pitch) * offset.z;
    const glm::vec3 eye = feet + up * (fullHeight * m_settings.eyeHeight);
    const glm::vec3 wanted = glm::mix(glm::mix(freeLook, shoulder, eased(rig.aim)), eye, eased(rig.firstPerson));

    // The way out starts inside the body, where there is always room for the ball.
    const Capsule ball{std::min(m_settings.clearance, body.radius * 0.9F), 0};
    const glm::vec3 pivot(feet.x, std::min(eye.y, crown - body.radius), feet.z);
    const auto obstacle = world.collision().sweep(ball, pivot, wanted - pivot, Block::Camera);
    const float room = obstacle ? obstacle->fraction : 1;
    rig.extent = std::min(room, glm::mix(rig.extent, room, std::min(1.0F, tickSeconds / m_settings.returnTime)));
    return glm::mix(pivot, wanted, rig.extent);
}

glm::vec3 PlayerCamera::bob(const Actor& player, float yaw)
{
    CameraRig& rig = mutableState();
    const float speed = player.body.isGrounded ? glm::length(flattened(player.body.velocity)) : 0;
    rig.stride = glm::fract(rig.stride + std::sqrt(speed) * 0.68F * tickSeconds);
    rig.bobbing = glm::mix(rig.bobbing, std::min(1.3F, speed / 5), 0.15F);
    const float angle = 2 * pi * rig.stride;
    return (forwardOf(yaw - pi / 2) * (0.6F * std::sin(angle)) + up * std::sin(2 * angle)) *
           (m_settings.headBob * rig.bobbing);
}

} // namespace skerry
