#include "plugins/characters/runtime/PlayerControl.h"

namespace skerry {

void PlayerControl::tick(World& world)
{
    const Actions& actions = world.actions();
    const glm::vec2 look = glm::vec2(actions.look) * Actions::radiansPerLookStep;
    AimCamera camera = world.camera();
    camera.yaw = wrapAngle(camera.yaw - look.x);
    camera.pitch = std::clamp(camera.pitch + look.y, glm::radians(-75.0F), glm::radians(40.0F));
    world.moveCamera(camera);

    Actor* player = world.player();
    if (!player)
        return;
    const glm::vec2 stick = glm::vec2(actions.move) / static_cast<float>(Actions::fullMove);
    const glm::vec3 wish = forwardOf(camera.yaw - pi / 2) * stick.x + forwardOf(camera.yaw) * stick.y;
    constexpr float deadZone = 0.1F;
    const float effort = glm::length(stick) < deadZone ? 0 : std::min(1.0F, glm::length(stick));
    const CharacterTraits& traits = world.traitsOf(*player);
    const float speed = actions.buttons.has(Button::Sprint) ? traits.sprintSpeed : traits.speed;
    player->intent = {
        directionOf(wish) * effort * speed, {}, actions.buttons.has(Button::Jump), actions.buttons.has(Button::Strike)};
}

} // namespace skerry
