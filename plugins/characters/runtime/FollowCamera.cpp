#include "plugins/characters/runtime/FollowCamera.h"

namespace skerry {

FollowCamera::FollowCamera(World& world)
{
    const Actor* player = world.player();
    if (!player)
        return;
    mutableState() = {std::numeric_limits<float>::max(), player->position().y + player->body.shape.height};
    world.moveCamera({{}, player->yaw, glm::radians(-14.0F)});
    FollowCamera::tick(world);
}

void FollowCamera::tick(World& world)
{
    const Actor* player = world.player();
    if (!player)
        return;
    CameraBoom& boom = mutableState();
    const float height = player->body.shape.height;
    const Capsule ball{std::min(0.25F, player->body.shape.radius * 0.7F), 0};

    // The pivot stays inside the player's body, where there is always room for the ball.
    const float highest = player->position().y + height - ball.radius - 0.05F;
    boom.pivotHeight = std::clamp(glm::mix(boom.pivotHeight, highest, 0.18F), highest - height * 0.4F, highest);
    const glm::vec3 pivot(player->position().x, boom.pivotHeight, player->position().z);

    // Raised a little, so that the player does not hide what lies ahead.
    AimCamera camera = world.camera();
    const glm::vec3 back = directionOf(up * 0.14F - forwardOf(camera.yaw, camera.pitch));
    const float fullLength = height * 3.2F;
    const auto obstacle = world.collision().sweep(ball, pivot, back * fullLength, Block::Camera);

    // It pulls in at once and eases out again.
    const float room = obstacle ? obstacle->fraction * fullLength : fullLength;
    boom.length = std::min(room, glm::mix(boom.length, room, 0.08F));
    camera.position = pivot + back * boom.length;
    world.moveCamera(camera);
}

} // namespace skerry
