#include "plugins/minds/runtime/Crowd.h"

namespace skerry {

namespace {

/// The navmesh is only near the ground. Finds the real one, unless the way there was level and short.
bool probeGround(const World& world, Walker& walker, const NavSpot& spot, float feet, bool isForced)
{
    if (!isForced && std::abs(spot.point.y - walker.probedAt.y) < 0.01F &&
        levelDistance(spot.point, walker.probedAt) < 6)
        return true;
    constexpr float reach = 0.7F;
    const glm::vec3 above(spot.point.x, feet + reach, spot.point.z);
    const auto distance = world.collision().raycast({above, -up}, 2 * reach);
    if (!distance)
        return false;
    walker.probedAt = spot.point;
    walker.probedOffset = above.y - *distance - spot.point.y;
    return true;
}

} // namespace

void trackOffMesh(const World& world, Walker& walker, const Actor& actor)
{
    const glm::vec3 feet = actor.position();
    const bool isJustPlaced = !actor.body.isGrounded && actor.body.velocity.y == 0;
    if (!actor.body.isGrounded && !isJustPlaced)
        return;
    if (const SizeClass size = world.playable().navMesh->sizeFor(world.traitsOf(actor).height); size != walker.size) {
        walker.size = size;
        walker.corridor = {};
        walker.relocate({});
    }

    const NavQuery& query = world.paths(walker.size).query();
    const auto isAt = [&](float across) {
        return walker.spot && levelDistance(walker.spot.point, feet) < across &&
               std::abs(walker.spot.point.y - feet.y) < 0.6F;
    };
    if (isAt(1))
        walker.spot = query.slide(walker.spot, feet, walker.corridor);
    if (!isAt(0.02F) && (isJustPlaced || isTurnOf(world, actor.id, 8))) {
        if (const NavSpot found = query.nearest(feet, {2, 1.5F, 2}); found.polygon != walker.spot.polygon)
            walker.relocate(found);
        else
            walker.spot = found;
    }
    if (!isAt(0.02F) || !probeGround(world, walker, walker.spot, feet.y, true))
        return;
    walker.groundOffset = feet.y - walker.spot.point.y;
    walker.isOnMesh = std::abs(walker.groundOffset - walker.probedOffset) < (isJustPlaced ? 0.12F : 0.3F);
    walker.leftAt = feet;
}

bool carryTo(const World& world, Walker& walker, Actor& actor, glm::vec3 point)
{
    if (point.x != walker.spot.point.x || point.z != walker.spot.point.z) {
        const NavSpot moved = world.paths(walker.size).query().slide(walker.spot, point, walker.corridor);
        walker.hasCorner = walker.hasCorner && moved.polygon == walker.spot.polygon;
        walker.spot = moved;
        if (isTurnOf(world, actor.id, 8) && !probeGround(world, walker, moved, actor.position().y, false))
            return walker.isOnMesh = false;
    }
    constexpr float easing = 0.03F;
    walker.groundOffset += std::clamp(walker.probedOffset - walker.groundOffset, -easing, easing);
    walker.leftAt = actor.body.position = walker.spot.point + up * walker.groundOffset;
    actor.body.isGrounded = true;
    return true;
}

void advanceLeap(World& world, Walker& walker, Actor& actor)
{
    const Leap& leap = walker.leap;
    const CharacterTraits& traits = world.traitsOf(actor);
    const float pace = std::max(walker.speed, 1.5F);
    const float inFlight = static_cast<float>(++walker.leapTicks) * tickSeconds - leap.runUp / pace;
    const float onGround = inFlight - leap.flightSeconds();
    const glm::vec3 run = directionOf(flattened(leap.to - leap.from)) * pace;

    CharacterBody& body = actor.body;
    const bool wasGrounded = std::exchange(body.isGrounded, inFlight < 0 || onGround >= 0);
    if (body.isGrounded) {
        body.position = inFlight < 0 ? leap.takeOff() + run * inFlight
                                     : leap.touchDown() + run * std::min(onGround, leap.runOut / pace);
        body.velocity = run;
    } else {
        body.position = leap.inFlight(inFlight);
        body.velocity = leap.launchVelocity() - up * (gravity * inFlight);
    }
    walker.leftAt = body.position;
    walker.isLeaping = onGround < leap.runOut / pace;
    walker.isOnMesh = false;

    if (wasGrounded && !body.isGrounded && leap.rise > 0)
        world.announce({events::jumped, actor.id, actor.position(), traits.jumpSound});
    if (!wasGrounded && body.isGrounded) {
        world.announce({.name = events::landed,
                        .actor = actor.id,
                        .position = actor.position(),
                        .sound = traits.landSound,
                        .amount = gravity * leap.flightSeconds() - leap.launchVelocity().y});
    }
}

} // namespace skerry
