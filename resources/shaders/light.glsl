#ifdef SOLID
uniform sampler2DShadow shadowMap;

// From 0 to 1 as a cascade ends.
float beyondCascade(vec2 offset)
{
    offset *= offset;
    return clamp(dot(offset, offset) * 2.0 - 1.0, 0.0, 1.0);
}

// How much of the sun reaches a point, by the smallest cascade that covers it, or else as it is `elsewhere`.
float sunReaching(vec3 position, vec3 normal, float elsewhere)
{
#if !defined(SHADOW_MAP)
    return elsewhere;
#elif FINE
    vec3 place = (frameToSun * vec4(position, 1.0)).xyz;
    vec4 cascade = frameCascades[CASCADES - 1];
    float index = float(CASCADES - 1);
    for (int i = CASCADES - 2; i >= 0; --i) {
        vec2 offset = abs(place.xy - frameCascades[i].xy) * frameCascades[i].z;
        bool isCovered = max(offset.x, offset.y) < 0.98;
        cascade = isCovered ? frameCascades[i] : cascade;
        index = isCovered ? float(i) : index;
    }
    place += mat3(frameToSun) * normal * (cascade.w * shadowLift);
    vec2 offset = (place.xy - cascade.xy) * cascade.z;
    vec3 spot = vec3((offset.x * 0.5 + 0.5 + index) / float(CASCADES), offset.y * 0.5 + 0.5, place.z * 0.5 + 0.5);
    vec2 texel = 1.0 / vec2(SHADOW_SIDE * CASCADES, SHADOW_SIDE);
    float reached = 0.25 * (textureLod(shadowMap, spot + vec3(texel * vec2(-0.9, -0.35), 0.0), 0.0)
        + textureLod(shadowMap, spot + vec3(texel * vec2(0.35, -0.9), 0.0), 0.0)
        + textureLod(shadowMap, spot + vec3(texel * vec2(0.9, 0.35), 0.0), 0.0)
        + textureLod(shadowMap, spot + vec3(texel * vec2(-0.35, 0.9), 0.0), 0.0));
    float beyond = index == float(CASCADES - 1) ? beyondCascade(offset) : 0.0;
    return mix(smoothstep(0.15, 0.85, reached), elsewhere, max(beyond, 1.0 - frameHasShadows));
#else
    return mix(texture(shadowMap, sunSpot * 0.5 + 0.5), elsewhere, beyondCascade(sunSpot.xy));
#endif
}

// All light but the direct sun, which is 1 under an open white sky; and the share of the sun that arrives.
// A surface shader that defines OWN_BAKED_LIGHT has this function itself.
#ifndef OWN_BAKED_LIGHT
#ifdef LIGHTMAP
uniform sampler2D lightAtlas;
#endif

vec4 bakedLightAt(vec3 position, vec3 normal)
{
#ifdef LIGHTMAP
    return texture(lightAtlas, atlasUv) * vec4(vec3(BRIGHTEST_BAKED_LIGHT), 1.0);
#else
    return probe;
#endif
}
#endif

// The light at a point before it is cut into bands.
struct Daylight {
    vec3 ambient;
    float sun;
};

Daylight daylightAt(vec3 position, vec3 normal)
{
    vec4 baked = bakedLightAt(position, normal);
    // Shade is painted paler and more lilac than a blue sky would make it.
    vec3 ambient = mix(baked.rgb, vec3(largest(baked.rgb)), 0.434) * vec3(0.98, 0.97, 1.18);
#if defined(LIGHTMAP) || defined(OWN_BAKED_LIGHT)
    ambient *= 0.49;
    // Texels are large, and this keeps the edges of their shadows crisp.
    baked.a = clamp(baked.a * 2.0 - 0.5, 0.0, 1.0);
#else
    // More from above, warmth from below, and no two walls of a box alike.
    ambient *= 0.42 + 0.07 * normal.y + 0.045 * normal.x;
    ambient += frameSun * vec3(0.1, 0.066, 0.033) * ((1.0 - normal.y) * bounce);
#endif
    return Daylight(ambient, sunReaching(position, normal, baked.a));
}

// `facing` is the normal's part toward the sun.
vec3 celLight(vec3 position, vec3 normal, float facing, vec3 color)
{
    Daylight daylight = daylightAt(position, normal);
    float bands = 0.62 * clamp(facing * 25.0 - 2.0, 0.0, 1.0) + 0.38 * clamp(facing * 25.0 - 14.0, 0.0, 1.0);
    float sunlit = bands * daylight.sun;
#ifdef SKINNED
    // A rim of light sets characters off from what is behind them.
    daylight.ambient *= 1.0 + 0.7 * clamp((0.3 + dot(normal, normalize(sight.xyz))) * 12.0, 0.0, 1.0) * step(-0.2, normal.y);
#endif
    // Light that has bounced about has taken on the surface's colour, which keeps shade from turning grey.
    vec3 ambient = daylight.ambient + min(color, 1.0) * (daylight.ambient.g * 0.5 * (1.0 - sunlit));
#ifdef LAMPS_BY_VERTEX
    vec3 lamps = lampLight;
#else
    vec3 lamps = pointLightAt(sight.xyz, normal);
#endif
    // A lamp adds little to what the sun lights already, and would only bleach it.
    return ambient + frameSun * (vec3(0.78, 0.74, 0.64) * sunlit) + lamps * (1.0 - 0.65 * sunlit * min(frameSun.g, 1.0));
}
#endif
