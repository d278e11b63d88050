#include "tests/support/ScriptedPlayer.h"

namespace skerry {

namespace {

std::optional<glm::vec3> nearestPickup(const World& world, ItemType type)
{
    std::optional<glm::vec3> nearest;
    const auto distanceTo = [&](glm::vec3 point) { return glm::distance(point, world.player()->position()); };
    for (const LooseItem& lying : world.looseItems()) {
        if (world.items().find(lying.item)->item.type == type &&
            (!nearest || distanceTo(lying.position) < distanceTo(*nearest)))
            nearest = lying.position;
    }
    return nearest;
}

std::optional<glm::vec3> goalOf(const World& world)
{
    if (const auto heart = world.player()->health < 45 ? nearestPickup(world, ItemType::Health) : std::nullopt)
        return heart;
    if (const auto key = nearestPickup(world, ItemType::Key))
        return key;
    const auto boss = std::ranges::find(world.actors(), Role::Boss, &Actor::role);
    return boss == world.actors().end() ? std::nullopt : std::optional(boss->position());
}

glm::vec3 directionTo(const World& world, glm::vec3 goal)
{
    const glm::vec3 here = world.player()->position();
    const Path path = world.paths().findPath(here, goal);
    const auto corner = std::ranges::find_if(
        path.points, [&](glm::vec3 point) { return glm::length(flattened(point - here)) > 0.45F; });
    return directionOf(flattened((corner == path.points.end() ? goal : *corner) - here));
}

} // namespace

Actions scriptedActions(const World& world)
{
    const Actor& player = *world.player();
    const auto goal = goalOf(world);
    glm::vec3 direction = goal ? directionTo(world, *goal) : glm::vec3(0);

    Actions actions{.buttons = {Button::Sprint}};
    for (const Actor& other : world.actors()) {
        if (other.isAlive() && isMonster(other.role) && player.gapTo(other) < world.traitsOf(player).reach) {
            actions.buttons.set(Button::Strike);
            direction = player.health < 45 ? direction : glm::vec3(0);
        }
    }
    // A boss cannot be interrupted, so the player steps back from its blow.
    for (const Actor& other : world.actors()) {
        const CharacterTraits& traits = world.traitsOf(other);
        const bool isWindingUp =
            other.deed.isStrike() && other.deed.share() <= traits.cueTime(Motion::Strike, Cue::Hit);
        if (other.role == Role::Boss && isWindingUp && player.gapTo(other) < traits.reach + 1) {
            actions.buttons.set(Button::Strike, false);
            direction = directionOf(flattened(player.position() - other.position()));
        }
    }
    if (direction == glm::vec3(0))
        return actions;
    const float offCourse = wrapAngle(world.camera().yaw - yawOf(direction));
    actions.look.x = static_cast<int>(offCourse * 0.1F / Actions::radiansPerLookStep);
    actions.move = glm::vec2(std::sin(offCourse), std::cos(offCourse)) * static_cast<float>(Actions::fullMove);
    return actions;
}

} // namespace skerry
