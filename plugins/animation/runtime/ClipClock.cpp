#include "plugins/animation/runtime/ClipClock.h"

#include "plugins/animation/runtime/Acting.h"
#include "plugins/animation/runtime/ClipMap.h"
#include "plugins/animation/runtime/Gait.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

Motion bodyMotionOf(const Actor& actor, float height)
{
    if (actor.health <= 0)
        return Motion::Die;
    const ClipTime was = actor.clip;
    const bool goesOnRising =
        was.motion == Motion::Rise && was.cycles < 1 && groundSpeedOf(actor) < 1 && actor.deed.kind == DeedKind::None;
    return was.motion == Motion::Die || goesOnRising ? Motion::Rise : travelMotionOf(actor, height);
}

AssetPath stepSoundOn(Footing footing, const LookTraits& look)
{
    // A character with a footfall of its own keeps it everywhere, until it has surface sounds of its own too.
    static const LookTraits usual;
    if (look.stepSound != usual.stepSound &&
        std::ranges::equal(look.surfaceSounds, usual.surfaceSounds, {}, &SurfaceSound::sound, &SurfaceSound::sound))
        return look.stepSound;
    const auto special = std::ranges::find(look.surfaceSounds, footing, &SurfaceSound::surface);
    return special == look.surfaceSounds.end() ? look.stepSound : special->sound;
}

/// Its amount says how heavily the foot fell, up to 1.
Event footstepOf(const Actor& actor, const World& world)
{
    const Footing footing = world.collision().footingUnder(actor.position());
    return {.name = events::footstep,
            .actor = actor.id,
            .position = actor.position(),
            .sound = stepSoundOn(footing, world.traitsOf(actor)),
            .amount = actor.isCrouched ? 0.3F : std::min(1.0F, 0.45F + groundSpeedOf(actor) / 12),
            .footing = footing};
}

void announceChange(World& world, const Actor& actor, Motion was)
{
    const auto isLow = [](Motion motion) { return motion == Motion::Crouch || motion == Motion::Sneak; };
    if (isLow(actor.clip.motion) && !isLow(was))
        world.announce({events::crouched, actor.id, actor.position(), world.traitsOf(actor).crouchSound});
    if (actor.clip.motion == Motion::Rise && actor.clip.cycles == 0)
        world.announce({events::rose, actor.id, actor.position(), world.traitsOf(actor).riseSound});
}

} // namespace

float cyclesPerSecondOf(Motion motion, float pace)
{
    if (isGait(motion))
        return strideOf(motion, pace).cyclesPerSecond;
    switch (motion) {
    case Motion::Jump:
        return 1 / 0.4F;
    case Motion::Fall:
        return 1 / 0.7F;
    case Motion::Land:
        return 1 / 0.3F;
    case Motion::Die:
        return 1;
    case Motion::Rise:
        return 1 / 1.5F;
    default:
        return 1 / 2.4F;
    }
}

void ClipClock::tick(World& world)
{
    for (Actor& actor : world.actors()) {
        if (actor.isDormant)
            continue;
        const float height = actor.isCrouched ? world.traitsOf(actor).height : actor.body.shape.height;
        const Motion was = actor.clip.motion;
        const Motion motion = bodyMotionOf(actor, height);
        // One gait takes up the step where another left it.
        if (motion != was)
            actor.clip = {motion, isGait(motion) && isGait(was) ? actor.clip.cycles : 0};

        const float before = actor.clip.cycles;
        const float after = before + tickSeconds * cyclesPerSecondOf(motion, groundSpeedOf(actor) / height);
        const glm::vec3 offset = actor.position() - world.camera().position;
        if (glm::dot(offset, offset) < earshot * earshot) {
            announceChange(world, actor, was);
            announceCues(world, actor, motion, before, after);
            const Deed& deed = actor.deed;
            if (deed.kind != DeedKind::None && deed.ticks < deed.length)
                announceCues(world, actor, motionOf(deed.kind, heldWeapon(world, actor)), deed.share(),
                             Deed{deed.kind, deed.ticks + 1, deed.length}.share());
            if (actor.hurtTicks > 0)
                announceCues(world, actor, Motion::Hurt, 1 - static_cast<float>(actor.hurtTicks) / flinchTicks,
                             1 - static_cast<float>(actor.hurtTicks - 1) / flinchTicks);
        }
        actor.clip.cycles = repeats(motion) ? glm::fract(after) : after;

        actor.hurtTicks = std::max(0, actor.hurtTicks - 1);
        actor.deadTicks = actor.health <= 0 && actor.role != Role::Player ? actor.deadTicks + 1 : 0;
    }
    world.removeActors([](const Actor& actor) { return actor.deadTicks > ticksLyingDead; });
}

void ClipClock::announceCues(World& world, const Actor& actor, Motion action, float from, float to)
{
    const auto [cues, isNew] = m_cues.try_emplace({actor.traits, action});
    if (isNew)
        cues->second = world.traitsOf(actor).eventsOf(action);
    for (const ClipEvent& cue : cues->second) {
        const float once = std::min(cue.at, 0.999F);
        const float at = once < from && repeats(action) ? once + 1 : once;
        if (at < from || at >= to)
            continue;
        if (cue.event == Cue::Footstep)
            world.announce(footstepOf(actor, world));
        else if (cue.event == Cue::Sound)
            world.announce({events::clipSound, actor.id, actor.chest(), cue.sound});
    }
}

} // namespace skerry
