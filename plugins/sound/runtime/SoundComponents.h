#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/scene/Sound.h"

namespace skerry {

struct SoundEmitter {
    AssetPath sound{"kit/ambience_fire.ogg"};
    float volume = 1;
    float pitch = 1;
    float range = 15;

    static PropertyTable<SoundEmitter> table()
    {
        using Self = SoundEmitter;
        return PropertyTable<Self>("sound_emitter", Text::tr("A sound that repeats at one place."))
            .asset("sound", &Self::sound, Sound::kind, Text::tr("It should loop without a seam."))
            .number("volume", &Self::volume, {0, 1}, Text::tr("Close by."))
            .number("pitch", &Self::pitch, {0.25F, 4}, Text::tr("2 is an octave up, and twice as fast."))
            .number("range", &Self::range, {0.5F, 500, "m"},
                    Text::tr("It fades from a quarter of this, or from 7 m, to silence here."));
    }
};

struct AmbienceZone {
    AssetPath sound{"kit/ambience_birds.ogg"};
    float volume = 0.5F;
    bool isEverywhere = false;
    glm::vec2 size{30};
    float height = 20;
    float fade = 8;
    bool silencesOthers = false;

    static PropertyTable<AmbienceZone> table()
    {
        using Self = AmbienceZone;
        return PropertyTable<Self>("ambience", Text::tr("A sound that fills a box, or the whole level."))
            .asset("sound", &Self::sound, Sound::kind, Text::tr("It should loop without a seam."))
            .number("volume", &Self::volume, {0, 1}, Text::tr("Inside the zone."))
            .flag("everywhere", &Self::isEverywhere, Text::tr("Fills the level, whatever its size."))
            .vector2("size", &Self::size, {0.5F, 10000, "m"}, Text::tr("Along X and Z, centred on the entity."))
            .number("height", &Self::height, {0.5F, 2000, "m"}, Text::tr("Centred on the entity."))
            .number("fade", &Self::fade, {0.1F, 500, "m"}, Text::tr("How far outside the box it dies away."))
            .flag("silences_others", &Self::silencesOthers, Text::tr("Shuts out zones that do not, as walls do."));
    }
};

struct LevelMusic {
    AssetPath music{"kit/music_island.ogg"};
    AssetPath bossMusic{"kit/music_boss.ogg"};
    float volume = 0.5F;
    float bossRange = 80;
    float fade = 2;

    static PropertyTable<LevelMusic> table()
    {
        using Self = LevelMusic;
        return PropertyTable<Self>("music", Text::tr("The level's music. Of several, the first that is enabled plays."))
            .asset("track", &Self::music, Sound::kind, Text::tr("Repeats all through the level."))
            .asset("boss_track", &Self::bossMusic, Sound::kind, Text::tr("Takes over while a boss is awake and near."))
            .number("volume", &Self::volume, {0, 1}, Text::tr("Before the player's own setting."))
            .number("boss_range", &Self::bossRange, {1, 10000, "m"},
                    Text::tr("How near the boss must be to the player."))
            .number("fade", &Self::fade, {0.05F, 30, "s"}, Text::tr("From one track to the other."));
    }
};

} // namespace skerry
