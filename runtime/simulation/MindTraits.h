#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/scene/Sound.h"

namespace skerry {

/// What a character does while it has no target.
enum class Purpose : uint8_t { Wander, Hunt, Scavenge };

/// How a character behaves while it is not the player.
struct MindTraits {
    Purpose purpose = Purpose::Wander;
    EntityId destination;
    float noticeRadius = 4;
    float forgetRadius = 7;
    float grudgeTime = 6;
    float wanderRadius = 6;
    float wanderPace = 0.4F;
    float restTime = 2;
    float keepDistance = 8;
    float heavyInterval = 0;
    bool rises = true;
    float riseTime = 2.5F;
    AssetPath windupSound{"kit/windup.ogg"};

    float curiosity = 1;
    float greed = 1;
    float boldness = 1;
    float hearingRadius = 60;

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        return table.group(Text::tr("Mind"))
            .choice("purpose", &T::purpose, {"wander", "hunt", "scavenge"},
                    Text::tr("With no target it strolls, goes after the player, or follows goals of its own."))
            .entity("destination", &T::destination,
                    Text::tr("A patrol path to walk, or any other entity to go to and stroll around."))
            .number("notice_radius", &T::noticeRadius, {0, 200, "m"},
                    Text::tr("An opponent in sight this near is noticed."))
            .number("forget_radius", &T::forgetRadius, {0, 400, "m"},
                    Text::tr("An opponent this far away is forgotten."))
            .number("grudge_time", &T::grudgeTime, {0, 3600, "s"},
                    Text::tr("An attacker is forgotten when it has been out of sight for this long."))
            .number("wander_radius", &T::wanderRadius, {0, 200, "m"},
                    Text::tr("How far it strolls from where it began."))
            .number("wander_pace", &T::wanderPace, {0.05F, 1},
                    Text::tr("The share of its speed at which it strolls and patrols."))
            .number("rest_time", &T::restTime, {0, 600, "s"}, Text::tr("Between two strolls, on average."))
            .number("keep_distance", &T::keepDistance, {0, 200, "m"},
                    Text::tr("With a ranged weapon, it backs off from a target that is nearer."))
            .number("heavy_interval", &T::heavyInterval, {0, 600, "s"},
                    Text::tr("From one heavy strike to the next; 0 is never."))
            .asset("windup_sound", &T::windupSound, Sound::kind, Text::tr("The warning of a heavy strike."))
            .flag("rises", &T::rises, Text::tr("As a neutral or an ally that an enemy kills, it rises as an enemy."))
            .number("rise_time", &T::riseTime, {0.1F, 3.5F, "s"}, Text::tr("How long it lies before that."))
            .group(Text::tr("Scavenging"))
            .number("curiosity", &T::curiosity, {0, 3}, Text::tr("Weighs exploring and following gunfire."))
            .number("greed", &T::greed, {0, 3}, Text::tr("Weighs loot."))
            .number("boldness", &T::boldness, {0, 3}, Text::tr("Weighs hunting against retreating."))
            .number("hearing_radius", &T::hearingRadius, {0, 400, "m"}, Text::tr("How far off it hears gunfire."));
    }
};

} // namespace skerry
