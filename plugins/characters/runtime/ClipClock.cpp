#include "plugins/characters/runtime/ClipClock.h"

namespace skerry {

namespace {

constexpr float fadeSeconds = 0.12F;

float groundSpeed(const Actor& actor)
{
    return glm::length(flattened(actor.body.velocity));
}

Motion motionOf(const Actor& actor)
{
    if (actor.health <= 0)
        return Motion::Die;
    if (actor.deed.isStrike())
        return Motion::Strike;
    if (!actor.body.isGrounded && std::abs(actor.body.velocity.y) > 1)
        return Motion::Jump;
    if (!actor.body.isGrounded && actor.clip.motion == Motion::Jump)
        return Motion::Jump;
    if (actor.hurtTicks > 0 && actor.intent.velocity == glm::vec3(0))
        return Motion::Hurt;
    if (groundSpeed(actor) < 0.2F)
        return Motion::Idle;
    return groundSpeed(actor) < actor.body.shape.height * 1.5F ? Motion::Walk : Motion::Run;
}

float advancedCycles(const Actor& actor)
{
    // Strides follow the ground covered, in body heights, so that feet do not skate.
    const float travel = groundSpeed(actor) * tickSeconds / actor.body.shape.height;
    switch (actor.clip.motion) {
    case Motion::Walk:
        return actor.clip.cycles + travel / 0.62F;
    case Motion::Run:
        return actor.clip.cycles + travel / 1.6F;
    case Motion::Strike:
        return actor.deed.share();
    case Motion::Hurt:
        return 1 - static_cast<float>(actor.hurtTicks) / flinchTicks;
    case Motion::Idle:
        return actor.clip.cycles + tickSeconds / 2.4F;
    default:
        return actor.clip.cycles + tickSeconds;
    }
}

Event footstepOf(const Actor& actor, const World& world)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const Footing footing = world.collision().footingUnder(actor.position());
    const auto special = std::ranges::find(traits.surfaceSounds, footing, &SurfaceSound::surface);
    return {.name = events::footstep,
            .actor = actor.id,
            .position = actor.position(),
            .sound = special == traits.surfaceSounds.end() ? traits.stepSound : special->sound,
            .footing = footing};
}

} // namespace

void ClipClock::tick(World& world)
{
    for (Actor& actor : world.actors()) {
        if (actor.isDormant)
            continue;
        if (const Motion motion = motionOf(actor); motion != actor.clip.motion) {
            actor.fadingClip = std::exchange(actor.clip, {motion});
            actor.clipBlend = 0;
        }
        actor.clipBlend = std::min(1.0F, actor.clipBlend + tickSeconds / fadeSeconds);

        const float before = std::exchange(actor.clip.cycles, advancedCycles(actor));
        const bool isStriding = actor.clip.motion == Motion::Walk || actor.clip.motion == Motion::Run;
        if (isStriding && std::floor(before * 2) != std::floor(actor.clip.cycles * 2))
            world.announce(footstepOf(actor, world));

        actor.hurtTicks = std::max(0, actor.hurtTicks - 1);
        if (actor.health <= 0 && actor.role != Role::Player)
            ++actor.deadTicks;
    }
    world.removeActors([](const Actor& actor) { return actor.deadTicks > ticksLyingDead; });
}

} // namespace skerry
