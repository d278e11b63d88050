#pragma once

#include "runtime/scene/Model.h"
#include "runtime/scene/SurfaceSound.h"
#include "runtime/simulation/Motion.h"

namespace skerry {

/// The clip of one action, in place of the one that would be guessed.
struct ClipChoice {
    Motion action = Motion::Idle;
    QString clip;

    static PropertyTable<ClipChoice> table();
};

enum class Cue : uint8_t { Hit, Footstep, Release, Sound };

QStringList cueNames();

/// Something that happens part of the way through an action.
struct ClipEvent {
    Motion action = Motion::Strike;
    Cue event = Cue::Hit;
    float at = 0.4F; ///< From 0 to 1.
    AssetPath sound{};

    static PropertyTable<ClipEvent> table();
};

/// How a character looks, moves its limbs and sounds.
struct LookTraits {
    AssetPath model{"kit/ghoul.glb"};
    glm::vec3 tint{1};
    std::vector<ClipChoice> clips;
    std::vector<ClipEvent> clipEvents;
    QString rightHandBone;
    QString leftHandBone;
    QString headBone;
    QString torsoBone;

    float voicePitch = 1;
    AssetPath stepSound{"kit/step.ogg"};
    std::vector<SurfaceSound> surfaceSounds = kitSurfaceSounds();
    AssetPath jumpSound{"kit/jump.ogg"};
    AssetPath landSound{"kit/land.ogg"};
    AssetPath crouchSound{"kit/rustle.ogg"};
    AssetPath strikeSound{"kit/swing.ogg"};
    AssetPath hurtSound{"kit/hit.ogg"};
    AssetPath deathSound{"kit/death.ogg"};
    AssetPath riseSound{"kit/rise.ogg"};

    /// The events of an action: those that are listed, and the usual ones of each kind that is not.
    std::vector<ClipEvent> eventsOf(Motion action) const;

    /// How far through an action, from 0 to 1, its first such event falls: the Hit of a Strike, the Release of a
    /// Release (a bow's) or of a Throw. 0 if it has none.
    float cueTime(Motion action, Cue cue) const;

    static std::vector<SurfaceSound> kitSurfaceSounds();

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        const auto bone = [&](const char* name, QString T::* member, const QString& use) {
            table.text(name, member, Text::tr("%1 Empty to guess it from the bones' names.").arg(use));
        };
        table.asset("model", &T::model, Model::kind, Text::tr("The body. Its clips are found by their names."))
            .color("tint", &T::tint, Text::tr("Multiplies the model's colours."))
            .group(Text::tr("Animation"))
            .template list<ClipChoice>("clips", &T::clips, motionCount, Text::tr("Clips in place of the guessed ones."))
            .template list<ClipEvent>(
                "clip_events", &T::clipEvents, 64,
                Text::tr("When blows land, feet fall and arrows leave, in place of the usual times."));
        bone("right_hand_bone", &T::rightHandBone, Text::tr("Holds weapons."));
        bone("left_hand_bone", &T::leftHandBone, Text::tr("Holds bows and shields."));
        bone("head_bone", &T::headBone, Text::tr("Turns toward what is near."));
        bone("torso_bone", &T::torsoBone, Text::tr("Where the upper body begins."));
        return table.group(Text::tr("Sounds"))
            .number("voice_pitch", &T::voicePitch, {0.25F, 4}, Text::tr("Raises or lowers the sounds below."))
            .asset("step_sound", &T::stepSound, Sound::kind, Text::tr("Each footfall."))
            .template list<SurfaceSound>("surface_sounds", &T::surfaceSounds, 16,
                                         Text::tr("Footfalls on particular surfaces."))
            .asset("jump_sound", &T::jumpSound, Sound::kind, Text::tr("Leaving the ground."))
            .asset("land_sound", &T::landSound, Sound::kind, Text::tr("Coming down."))
            .asset("crouch_sound", &T::crouchSound, Sound::kind, Text::tr("Ducking."))
            .asset("strike_sound", &T::strikeSound, Sound::kind, Text::tr("The start of a strike."))
            .asset("hurt_sound", &T::hurtSound, Sound::kind, Text::tr("Being hit."))
            .asset("death_sound", &T::deathSound, Sound::kind, Text::tr("Dying."))
            .asset("rise_sound", &T::riseSound, Sound::kind, Text::tr("Getting up from the dead."));
    }
};

} // namespace skerry
