#include "plugins/animation/runtime/Attention.h"

namespace skerry {

namespace {

constexpr float glanceDistance = 6;

glm::vec3 eyesOf(const Actor& actor)
{
    return actor.position() + up * (0.8F * actor.body.shape.height);
}

} // namespace

void Attention::gather(const World& world, glm::vec3 viewer)
{
    const auto isNear = [viewer](glm::vec3 point) { return glm::distance(point, viewer) < range + glanceDistance; };
    m_sights.clear();
    for (const Actor& actor : world.actors()) {
        if (actor.isAlive() && isNear(actor.position()))
            m_sights.push_back({{actor.id, eyesOf(actor)}, actor.role});
    }
    for (const LooseItem& item : world.looseItems()) {
        if (isNear(item.position))
            m_sights.push_back({{ActorId::None, item.position + up * 0.6F}, std::nullopt});
    }
}

std::optional<Attention::Interest> Attention::choose(const Actor& actor) const
{
    const glm::vec3 eyes = eyesOf(actor);
    const glm::vec3 forward = forwardOf(actor.yaw);
    std::optional<Interest> chosen;
    float nearest = glanceDistance;
    for (const Sight& sight : m_sights) {
        const glm::vec3 offset = sight.interest.point - eyes;
        const float distance = glm::length(offset);
        const bool isOpponent = sight.role && areOpposed(*sight.role, actor.role);
        const float felt = isOpponent ? distance * 0.6F : distance;
        // Those who walk side by side do not stare at each other.
        const bool isAhead = glm::dot(offset, forward) > (isOpponent ? -0.15F : 0.3F) * distance;
        if (felt < nearest && isAhead && sight.interest.actor != actor.id) {
            nearest = felt;
            chosen = sight.interest;
        }
    }
    return chosen;
}

glm::vec3 Attention::directionTo(const World& world, const Actor& actor, const Interest& interest)
{
    const Actor* other = world.find(interest.actor);
    return (other ? eyesOf(*other) : interest.point) - eyesOf(actor);
}

} // namespace skerry
