#include "runtime/simulation/LookTraits.h"

namespace skerry {

namespace {

std::vector<ClipEvent> usualEventsOf(Motion action)
{
    if ((action >= Motion::Walk && action <= Motion::StrafeRight) || action == Motion::Sneak)
        return {{action, Cue::Footstep, 0}, {action, Cue::Footstep, 0.5F}};
    if (action == Motion::Strike)
        return {{action, Cue::Hit, 0.4F}};
    if (action == Motion::Release)
        return {{action, Cue::Release, 0.1F}};
    if (action == Motion::Throw)
        return {{action, Cue::Release, 0.45F}};
    return {};
}

} // namespace

QStringList cueNames()
{
    return {"hit", "footstep", "release", "sound"};
}

PropertyTable<ClipChoice> ClipChoice::table()
{
    return PropertyTable<ClipChoice>("clip_choice", Text::tr("The clip of one action."))
        .choice("action", &ClipChoice::action, motionNames(), Text::tr("What the character does."))
        .text("clip", &ClipChoice::clip, Text::tr("The name of one of the model's clips."));
}

PropertyTable<ClipEvent> ClipEvent::table()
{
    return PropertyTable<ClipEvent>("clip_event", Text::tr("Something that happens during an action."))
        .choice("action", &ClipEvent::action, motionNames(), Text::tr("The action that it is part of."))
        .choice("event", &ClipEvent::event, cueNames(), Text::tr("What happens."))
        .number("at", &ClipEvent::at, {0, 1}, Text::tr("From the start of the clip (0) to its end (1)."))
        .asset("sound", &ClipEvent::sound, Sound::kind, Text::tr("What a sound event plays."));
}

std::vector<ClipEvent> LookTraits::eventsOf(Motion action) const
{
    std::vector<ClipEvent> events = usualEventsOf(action);
    for (const ClipEvent& listed : clipEvents) {
        if (listed.action == action)
            std::erase_if(events, [&](const ClipEvent& usual) { return usual.event == listed.event; });
    }
    std::ranges::copy_if(clipEvents, std::back_inserter(events),
                         [&](const ClipEvent& listed) { return listed.action == action; });
    std::ranges::stable_sort(events, {}, &ClipEvent::at);
    return events;
}

float LookTraits::cueTime(Motion action, Cue cue) const
{
    const std::vector<ClipEvent> events = eventsOf(action);
    const auto found = std::ranges::find(events, cue, &ClipEvent::event);
    return found == events.end() ? 0 : found->at;
}

std::vector<SurfaceSound> LookTraits::kitSurfaceSounds()
{
    const QStringList names = footingNames();
    std::vector<SurfaceSound> sounds;
    for (int footing = 1; footing < names.size(); ++footing)
        sounds.push_back({static_cast<Footing>(footing), AssetPath("kit/step_" + names[footing] + ".ogg")});
    return sounds;
}

} // namespace skerry
