#include "plugins/combat/runtime/HealthPresenter.h"

namespace skerry {

void HealthPresenter::draw(const World& world, float blend, Frame& frame)
{
    for (const Actor& actor : world.actors()) {
        const CharacterTraits& traits = world.traitsOf(actor);
        const float fraction = actor.health / traits.health;
        if (actor.isAlive() && fraction < 1 && actor.role != Role::Player && actor.role != Role::Boss)
            drawFloatingBar(frame, actor.positionBetweenTicks(blend) + up * (traits.height + 0.15F), fraction);
    }
}

void HealthPresenter::drawFloatingBar(Frame& frame, glm::vec3 center, float fraction) const
{
    const Camera& camera = frame.camera();
    const auto addBox = [&](glm::vec2 corner, glm::vec2 size, glm::vec4 color) {
        const glm::vec3 origin = center + camera.right() * corner.x + camera.above() * corner.y;
        const glm::mat4 facing(glm::vec4(camera.right() * size.x, 0), glm::vec4(camera.above() * size.y, 0),
                               glm::vec4(-camera.forward(), 0), glm::vec4(origin, 1));
        frame.add(m_square, m_flat, {facing, color});
    };
    addBox({-0.48F, -0.03F}, {0.96F, 0.14F}, {0.01F, 0.01F, 0.03F, 0.85F});
    addBox({-0.45F, 0}, {0.9F * fraction, 0.08F}, {0.86F, 0.07F, 0.1F, 1});
}

} // namespace skerry
