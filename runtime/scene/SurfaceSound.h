#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/physics/Footing.h"
#include "runtime/scene/Sound.h"

namespace skerry {

/// What a footfall sounds like on one kind of surface.
struct SurfaceSound {
    Footing surface = Footing::Stone;
    AssetPath sound;

    static PropertyTable<SurfaceSound> table()
    {
        using Self = SurfaceSound;
        return PropertyTable<Self>("surface_sound", Text::tr("A footfall on one kind of surface."))
            .choice("surface", &Self::surface, footingNames(), Text::tr("As materials name it."))
            .asset("sound", &Self::sound, Sound::kind, Text::tr("Heard instead of the usual footfall."));
    }
};

} // namespace skerry
