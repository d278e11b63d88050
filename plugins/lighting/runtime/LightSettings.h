#pragma once

#include "runtime/scene/Level.h"

namespace skerry::light {

enum class BakeQuality : uint8_t { Preview, Draft, Medium, Final };

/// Those that can be asked for, from Draft on.
inline QStringList qualityNames()
{
    return {"draft", "medium", "final"};
}

struct LightSettings {
    float texelDensity = 4;
    int bounces = 3;
    float sunRadius = 1.2F;
    float probeSpacing = 2;

    static PropertyTable<LightSettings> table()
    {
        using Self = LightSettings;
        return PropertyTable<Self>(
                   "lighting",
                   Text::tr("Has the level's light baked: while editing, by 'skerry bake', and for an export."))
            .number("texel_density", &Self::texelDensity, {0.1F, 256, "/m"},
                    Text::tr("Of lightmaps, along a metre of surface."))
            .integer("bounces", &Self::bounces, {0, 8}, Text::tr("How often light is reflected."))
            .number("sun_radius", &Self::sunRadius, {0, 30, "°"}, Text::tr("A larger sun casts softer shadows."))
            .number("probe_spacing", &Self::probeSpacing, {0.5F, 16, "m"},
                    Text::tr("Between the probes that light what moves."));
    }

    void fields(auto& archive) { archive(texelDensity, bounces, sunRadius, probeSpacing); }
};

struct LightmapSettings {
    float density = 1;

    static PropertyTable<LightmapSettings> table()
    {
        return PropertyTable<LightmapSettings>("lightmap", Text::tr("How finely this entity's light is baked."))
            .number("density", &LightmapSettings::density, {0, 64},
                    Text::tr("Multiplies the level's texel density. At 0 a model is lit by the probes."));
    }
};

} // namespace skerry::light
