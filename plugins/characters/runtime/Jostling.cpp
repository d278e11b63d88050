#include "plugins/characters/runtime/Jostling.h"

#include <algorithm>

namespace skerry {

namespace {

/// An actor's extent along X, by which each has only a few neighbours to try.
struct Stretch {
    float left = 0;
    float right = 0;
    size_t actor = 0;
};

glm::vec3 pushOn(const Actor& one, const Actor& other)
{
    const float overlap = -one.gapTo(other);
    if (overlap <= 0.001F || !one.sharesHeightWith(other))
        return {};
    glm::vec3 apart = directionOf(flattened(one.position() - other.position()));
    if (apart == glm::vec3(0))
        apart.x = one.id < other.id ? -1 : 1;
    const float share = other.body.shape.height / (one.body.shape.height + other.body.shape.height);
    return apart * (std::min(overlap * 0.6F / tickSeconds, 18.0F) * share);
}

} // namespace

std::vector<glm::vec3> jostle(std::span<const Actor> actors)
{
    std::vector<Stretch> swept;
    float widest = 0;
    for (size_t i = 0; i < actors.size(); ++i) {
        const float radius = actors[i].body.shape.radius;
        if (actors[i].isAlive() && !actors[i].isMovedByCrowd) {
            swept.push_back({actors[i].position().x - radius, actors[i].position().x + radius, i});
            widest = std::max(widest, 2 * radius);
        }
    }
    std::ranges::sort(swept, {}, &Stretch::left);

    std::vector<glm::vec3> pushes(actors.size());
    for (const Actor& other : actors) {
        if (!other.isAlive())
            continue;
        const float left = other.position().x - other.body.shape.radius;
        const float right = left + 2 * other.body.shape.radius;
        for (auto one = std::ranges::lower_bound(swept, left - widest, {}, &Stretch::left);
             one != swept.end() && one->left < right; ++one) {
            if (&actors[one->actor] != &other)
                pushes[one->actor] += pushOn(actors[one->actor], other);
        }
    }
    return pushes;
}

} // namespace skerry
