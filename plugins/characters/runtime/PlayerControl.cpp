#include "plugins/characters/runtime/PlayerControl.h"

namespace skerry {

namespace {

int chosenWeapon(const World& world, const Gear& gear)
{
    const int step = (world.pressed(Button::NextWeapon) ? 1 : 0) - (world.pressed(Button::PreviousWeapon) ? 1 : 0);
    const auto count = static_cast<int>(gear.weapons.size());
    if (step == 0 || count == 0)
        return world.actions().weapon;
    return gear.held < 0 ? 1 : (gear.held + step + count) % count + 1;
}

glm::vec3 wishOf(const Actions& actions, float yaw, float deadZone)
{
    const glm::vec2 stick = glm::vec2(actions.move) / static_cast<float>(Actions::fullMove);
    const float effort = glm::length(stick) < deadZone ? 0 : std::min(1.0F, glm::length(stick));
    return directionOf(forwardOf(yaw - pi / 2) * stick.x + forwardOf(yaw) * stick.y) * effort;
}

} // namespace

void PlayerControl::tick(World& world)
{
    Actor* player = world.player();
    if (!player)
        return;
    Intent& intent = player->intent = {.collects = true};
    if (world.focus())
        return;

    const Buttons& held = world.actions().buttons;
    const CharacterTraits& traits = world.traitsOf(*player);
    const glm::vec3 wish = wishOf(world.actions(), world.camera().yaw, traits.deadZone);
    intent.jump = world.pressed(Button::Jump);
    intent.strike = held.has(Button::Strike);
    intent.crouch = held.has(Button::Crouch);
    intent.aim = held.has(Button::Aim);
    intent.fire = held.has(Button::Fire);
    intent.reload = world.pressed(Button::Reload);
    intent.weapon = chosenWeapon(world, player->gear);
    intent.sprint =
        held.has(Button::Sprint) && wish != glm::vec3(0) && !intent.aim && !player->isAiming && !player->isCrouched;
    intent.velocity = wish * (intent.sprint ? traits.sprintSpeed : traits.speed);
    if (intent.aim || world.camera().isFirstPerson)
        intent.facing = forwardOf(world.camera().yaw);
}

} // namespace skerry
