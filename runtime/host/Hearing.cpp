#include "runtime/host/Hearing.h"

namespace skerry {

namespace {

bool isVoiced(const LookTraits& look, const AssetPath& sound)
{
    const std::array voiced{look.jumpSound, look.landSound,  look.crouchSound, look.strikeSound,
                            look.hurtSound, look.deathSound, look.riseSound};
    return std::ranges::find(voiced, sound) != voiced.end() ||
           std::ranges::find(look.clipEvents, sound, &ClipEvent::sound) != look.clipEvents.end();
}

/// Near 1, and different each time, so that a repeated sound is no machine.
float detuning(const World& world, const Event& event)
{
    return 0.94F + 0.12F * static_cast<float>(static_cast<uint64_t>(hashOf(world.ticks(), event.actor)) % 64) / 63;
}

} // namespace

Playback playbackOf(const World& world, const Event& event)
{
    const Actor* actor = world.find(event.actor);
    if (event.name == events::ended || (!actor && !event.message.isEmpty()))
        return {.priority = Priority::Vital};

    Playback playback{.position = event.position};
    const bool isFootstep = event.name == QLatin1String("footstep");
    const bool matters = actor && (actor->role == Role::Player || actor->role == Role::Boss);
    if (isFootstep)
        playback = {.position = event.position,
                    .priority = matters ? Priority::Normal : Priority::Background,
                    .gain = 0.55F * event.amount,
                    .range = 25};
    else if (matters || event.name == events::exploded)
        playback.priority = Priority::Important;
    if (event.name == events::exploded || (event.name == events::fired && event.amount > 0))
        playback.range = 150;

    if (actor && (isFootstep || isVoiced(world.traitsOf(*actor), event.sound)))
        playback.pitch = world.traitsOf(*actor).voicePitch * detuning(world, event);
    else if (event.name == events::fired || event.name == events::impact)
        playback.pitch = detuning(world, event);
    return playback;
}

void playEvents(const World& world, Speakers& speakers)
{
    speakers.listenFrom(world.cameraBetweenTicks(1));
    for (const Event& event : world.events()) {
        if (const auto sound = event.sound.isEmpty() ? nullptr : world.assets().find<Sound>(event.sound))
            speakers.play(*sound, playbackOf(world, event));
    }
}

} // namespace skerry
