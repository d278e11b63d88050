#include "plugins/city/runtime/FreeSpots.h"

#include "runtime/physics/CharacterBody.h"

namespace skerry::city {

bool isBuried(const GridSolid& solid, glm::vec3 feet, const Capsule& body)
{
    const glm::vec3 reach(body.radius, 0, body.radius);
    return solid.grid().hasSolidIn(
        solid.voxelsIn({feet - reach + up * (stepHeight - 0.1F), feet + reach + up * body.height}));
}

bool isAdrift(const GridSolid& solid, glm::vec3 point, float margin)
{
    return !solid.grid().hasSolidIn(solid.voxelsIn(Bounds{point, point}.grown(margin)));
}

std::optional<glm::vec3> freeSpotNear(const GridSolid& solid, glm::vec3 point, const Capsule& body)
{
    constexpr int steps = 10;
    constexpr float stride = 0.5F;
    const Capsule roomy{body.radius + 0.2F, body.height};
    std::optional<glm::vec3> best;
    float bestCost = std::numeric_limits<float>::max();
    Rect::of({0, 0}).grown(steps).forEach([&](glm::ivec2 step) {
        for (const float lift : {0.6F, 1.4F, 2.2F}) {
            const Ray down{point + glm::vec3(step.x, 0, step.y) * stride + up * lift, -up};
            const auto hit = solid.voxelOn(down, solid.bounds().distanceTo(down.origin) + solid.bounds().size().y);
            if (!hit || !isSolid(solid.grid().at(hit->cell)))
                continue;
            // Rising counts for more than moving aside, or everything would end up on the furniture.
            const glm::vec3 spot = down.at(hit->distance);
            const float cost = glm::distance(spot, point) + 6 * std::max(0.0F, spot.y - point.y);
            if (cost < bestCost && !isBuried(solid, spot, roomy)) {
                bestCost = cost;
                best = spot;
            }
        }
    });
    return best;
}

} // namespace skerry::city
