#include "plugins/minds/runtime/Crowd.h"

#include "runtime/simulation/LiveNavMesh.h"

namespace skerry {

namespace {

/// Kept between bodies, so that a push in one tick does not make them touch.
constexpr float elbowRoom = 0.04F;
constexpr float longestPush = 0.12F;
constexpr int separationRounds = 3;

glm::vec3 acceleratedVelocity(const Actor& actor, const CharacterTraits& traits)
{
    const float pace = (actor.intent.aim ? traits.aimPace : 1) * (1 + actor.gear.effects.speed);
    const glm::vec3 wanted = actor.intent.velocity * pace;
    const glm::vec3 change = wanted - flattened(actor.body.velocity);
    const float most = traits.acceleration * tickSeconds;
    return glm::dot(change, change) <= most * most ? wanted
                                                   : flattened(actor.body.velocity) + glm::normalize(change) * most;
}

} // namespace

void Crowd::beginSteps(World& world)
{
    const std::span<Actor> actors = world.actors();
    m_steps.resize(actors.size());
    m_grid.clear();
    for (size_t i = 0; i < actors.size(); ++i) {
        Actor& actor = actors[i];
        Walker& walker = mutableState().walkers[i];
        Step& step = m_steps[i] = {};
        const bool hasMind = actor.isAlive() && actor.role != Role::Player;
        if (!hasMind || actor.position() != walker.leftAt)
            walker.isOnMesh = walker.isLeaping = false;
        if (!actor.isAlive())
            continue;

        step = {actor.position(), flattened(actor.body.velocity), actor.body.shape.radius, actor.body.shape.height};
        if (walker.isLeaping) {
            advanceLeap(world, walker, actor);
            actor.isMovedByCrowd = step.isLeaping = true;
            step.position = actor.position();
        } else if (hasMind) {
            walker.isOnMesh = walker.isOnMesh && actor.body.isGrounded && !actor.isCrouched;
            if (!walker.isOnMesh)
                trackOffMesh(world, walker, actor);
            // Where the navmesh is out of date, only sweeps know the walls and the floor.
            const auto isNear = [&](const Bounds& region) {
                return region.overlaps({step.position, step.position + up});
            };
            if (walker.leavesMesh || actor.body.velocity.y > 0 || actor.isCrouched ||
                std::ranges::any_of(m_unsettled, isNear))
                walker.isOnMesh = false;
            step.isCarried = walker.isOnMesh;
        }
        if (step.isCarried) {
            step.velocity = acceleratedVelocity(actor, world.traitsOf(actor));
            step.position = walker.spot.point + step.velocity * tickSeconds;
        }
        m_grid.add(i, step.position);
    }
    m_grid.sort();
}

/// Steps aside from where others will be when they are nearest.
glm::vec3 Crowd::swerveOf(size_t index, glm::vec3 course, float speed) const
{
    constexpr float foresightSeconds = 1.2F;
    const Step& own = m_steps[index];
    const glm::vec3 right(-course.z, 0, course.x);
    float aside = 0;
    float braking = 0;
    m_grid.visitNear(own.position + course * 1.6F, 2, [&](const NeighbourGrid::Entry& entry) {
        const Step& other = m_steps[entry.index];
        const glm::vec3 offset = flattened(other.position - own.position);
        const glm::vec3 closing = course * speed - other.velocity;
        const float approach = glm::dot(offset, closing);
        if (approach <= 0 || std::abs(other.position.y - own.position.y) > own.height)
            return;
        const float seconds = approach / glm::dot(closing, closing);
        const glm::vec3 miss = offset - closing * seconds;
        const float lack = own.radius + other.radius + 0.15F - glm::length(miss);
        // It queues behind one that it is about to walk into, or the throng would press those in a doorway together.
        if (glm::length(offset) < own.radius + other.radius + 0.2F &&
            glm::dot(offset, course) > 0.6F * glm::length(offset))
            braking = std::max(braking, std::min(0.75F, 1 - glm::dot(other.velocity, course) / speed));
        // Two that meet head on both keep right.
        if (seconds < foresightSeconds && lack > 0)
            aside += (glm::dot(miss, right) > 0.05F ? -lack : lack) / (std::max(seconds, 0.25F) * speed);
    });
    return right * std::clamp(aside, -0.9F, 0.9F) - course * braking;
}

void Crowd::separate()
{
    // Each pair is found by its wider body, which spares the many small ones a wide search.
    m_pairs.clear();
    for (uint32_t i = 0; i < m_steps.size(); ++i) {
        const Step& own = m_steps[i];
        if (own.radius == 0)
            continue;
        m_grid.visitNear(own.position, 2 * own.radius + 3 * longestPush, [&](const NeighbourGrid::Entry& entry) {
            const Step& other = m_steps[entry.index];
            const bool isMine = other.radius < own.radius || (other.radius == own.radius && entry.index > i);
            if (isMine && own.position.y < other.position.y + other.height &&
                other.position.y < own.position.y + own.height)
                m_pairs.emplace_back(i, entry.index);
        });
    }
    for (int round = 0; round < separationRounds; ++round) {
        for (const auto& [first, second] : m_pairs) {
            Step& one = m_steps[first];
            Step& other = m_steps[second];
            const glm::vec3 offset = flattened(other.position - one.position);
            const float distance = glm::length(offset);
            const float overlap = one.radius + other.radius + elbowRoom - distance;
            if (overlap < 0.002F)
                continue;
            const glm::vec3 apart =
                distance > 1e-4F ? offset / distance : forwardOf(static_cast<float>(first + second));
            const glm::vec3 push = apart * std::min(overlap, longestPush);
            // The taller gives way less, and one in the air not at all.
            const auto weightOf = [](const Step& step) {
                return step.height * step.height * (step.isLeaping ? 1000.0F : 1.0F);
            };
            const float share = weightOf(one) / (weightOf(one) + weightOf(other));
            one.position -= push * (1 - share);
            other.position += push * share;
        }
    }
}

/// Walls undo some of the separation. Bodies that now cut deeper into each other than before are pushed apart again,
/// along the walls, and if that is not enough they go back to where they were.
void Crowd::keepApart(World& world)
{
    constexpr float deepestOverlap = 0.04F;
    constexpr int pushingRounds = 8;
    constexpr int mostRounds = 24;
    const std::span<Actor> actors = world.actors();
    const auto moveTo = [&](uint32_t index, glm::vec3 point) {
        if (m_steps[index].isCarried && state().walkers[index].isOnMesh)
            carryTo(world, mutableState().walkers[index], actors[index], point);
    };
    bool isSettled = false;
    for (int round = 0; round < mostRounds && !isSettled; ++round) {
        isSettled = true;
        for (const auto& [first, second] : m_pairs) {
            const Actor& one = actors[first];
            const Actor& other = actors[second];
            const float overlap = -one.gapTo(other);
            if (overlap <= deepestOverlap)
                continue;
            const bool areBothCarried = m_steps[first].isCarried && m_steps[second].isCarried;
            const float distance = levelDistance(one.position(), other.position());
            // What is left of an overlap with the player is what pushes the player back.
            const bool isNpcsAlone = one.role != Role::Player && other.role != Role::Player;
            if (round < pushingRounds && isNpcsAlone) {
                const glm::vec3 push = directionOf(flattened(other.position() - one.position())) *
                                       std::min(overlap * (areBothCarried ? 0.6F : 1), longestPush);
                moveTo(first, one.position() - push);
                moveTo(second, other.position() + push);
                isSettled = false;
            } else if (areBothCarried &&
                       distance < levelDistance(one.previousPosition, other.previousPosition) - 0.001F) {
                moveTo(first, one.previousPosition);
                moveTo(second, other.previousPosition);
                isSettled = false;
            }
        }
    }
}

void Crowd::tick(World& world)
{
    const std::span<Walker> walkers = gather(world);
    const LiveNavState& live = world.system<LiveNavMesh>().state();
    m_unsettled.clear();
    for (const std::vector<Bounds>* regions : {&world.changedRegions(), &live.waiting, &live.building}) {
        for (const Bounds& region : *regions)
            m_unsettled.push_back(region.grown(1));
    }

    beginSteps(world);
    separate();
    for (size_t i = 0; i < walkers.size(); ++i) {
        Walker& walker = walkers[i];
        Actor& actor = world.actors()[i];
        if (walker.errand == Walker::Errand::UnderWay && walker.hasCorner && walker.speed > 0 &&
            isTurnOf(world, actor.id, 4))
            walker.swerve = swerveOf(i, directionOf(flattened(walker.corner.point - actor.position())), walker.speed);
        if (m_steps[i].isCarried && carryTo(world, walker, actor, m_steps[i].position)) {
            actor.body.velocity = m_steps[i].velocity;
            actor.isMovedByCrowd = true;
        }
    }
    keepApart(world);
}

} // namespace skerry
