#ifdef SOLID
uniform sampler2DShadow shadowMap;

// From 0 to 1 as a cascade ends.
float beyondCascade(vec2 offset)
{
    offset *= offset;
    return clamp(dot(offset, offset) * 2.0 - 1.0, 0.0, 1.0);
}

// How much of the sun reaches a point, by the smallest cascade that covers it.
float sunReaching(vec3 position, vec3 normal)
{
#if FINE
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
    return max(smoothstep(0.15, 0.85, reached), max(beyond, 1.0 - frameHasShadows));
#else
    return max(texture(shadowMap, sunSpot * 0.5 + 0.5), beyondCascade(sunSpot.xy));
#endif
}

// The light at a point before it is cut into bands. All that knows where light comes from is behind this.
struct Daylight {
    vec3 ambient;
    float sun;
};

Daylight daylightAt(vec3 position, vec3 normal)
{
    // Cool from the sky above, warm from the sunlit ground below, and no two walls of a box alike.
    vec3 sky = frameAmbient * (0.42 + 0.07 * normal.y + 0.045 * normal.x);
    vec3 bounce = frameSun * vec3(0.1, 0.066, 0.033) * (1.0 - normal.y);
    return Daylight(sky + bounce, sunReaching(position, normal));
}

// `facing` is the normal's part toward the sun.
vec3 celLight(vec3 position, vec3 normal, float facing, vec3 color)
{
    Daylight daylight = daylightAt(position, normal);
    float bands = 0.62 * clamp(facing * 25.0 - 2.0, 0.0, 1.0) + 0.38 * clamp(facing * 25.0 - 14.0, 0.0, 1.0);
    float sunlit = bands * daylight.sun;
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
