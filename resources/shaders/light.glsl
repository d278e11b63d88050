#ifdef SOLID
uniform sampler2DShadow shadowMap;

// How much of the sun reaches a point, from the smallest cascade that covers it.
float sunReaching(vec3 position, vec3 normal)
{
    vec3 place = (frameToSun * vec4(position, 1.0)).xyz;
    vec4 cascade = frameCascades[CASCADES - 1];
    float index = float(CASCADES - 1);
    for (int i = CASCADES - 2; i >= 0; --i) {
        vec2 offset = abs(place.xy - frameCascades[i].xy) * frameCascades[i].z;
        bool isCovered = max(offset.x, offset.y) < 0.98;
        cascade = isCovered ? frameCascades[i] : cascade;
        index = isCovered ? float(i) : index;
    }
    // Off the surface by a texel or two, so that it does not shadow itself.
    place += mat3(frameToSun) * normal * (cascade.w * 1.6);
    vec2 offset = (place.xy - cascade.xy) * cascade.z;
    vec3 spot = vec3((offset.x * 0.5 + 0.5 + index) / float(CASCADES), offset.y * 0.5 + 0.5, place.z * 0.5 + 0.5);
#if FINE
    vec2 texel = 1.0 / vec2(SHADOW_SIDE * CASCADES, SHADOW_SIDE);
    float reached = 0.25 * (textureLod(shadowMap, spot + vec3(texel * vec2(-0.9, -0.35), 0.0), 0.0)
        + textureLod(shadowMap, spot + vec3(texel * vec2(0.35, -0.9), 0.0), 0.0)
        + textureLod(shadowMap, spot + vec3(texel * vec2(0.9, 0.35), 0.0), 0.0)
        + textureLod(shadowMap, spot + vec3(texel * vec2(-0.35, 0.9), 0.0), 0.0));
    reached = smoothstep(0.15, 0.85, reached);
#else
    float reached = texture(shadowMap, spot);
#endif
    // Shadows fade out before the last cascade ends.
    vec2 rim = offset * offset;
    float beyond = index == float(CASCADES - 1) ? clamp(dot(rim, rim) * 2.0 - 1.0, 0.0, 1.0) : 0.0;
    return max(reached, max(beyond, 1.0 - frameHasShadows));
}

// The light at a point before it is cut into bands. All that knows where light comes from is behind this.
struct Daylight {
    vec3 ambient;
    float sun;
};

Daylight daylightAt(vec3 position, vec3 normal)
{
    // Cool from the sky above, warm from the sunlit ground below, and no two walls of a box alike.
    vec3 sky = mix(frameHorizon, frameSky, 0.3) * vec3(0.98, 0.97, 1.18) * (0.42 + 0.07 * normal.y + 0.045 * normal.x);
    vec3 bounce = frameSun * vec3(0.15, 0.1, 0.05) * (max(frameTowardSun.y, 0.0) * (1.0 - normal.y));
    return Daylight(sky + bounce, sunReaching(position, normal));
}

vec3 pointLightAt(vec3 position, vec3 normal)
{
    vec3 sum = vec3(0.0);
    for (int i = 0; i < POINT_LIGHTS; ++i) {
#if FINE
        if (frameLights[2 * i + 1].a == 0.0)
            break;
#endif
        vec3 toward = frameLights[2 * i].xyz - position;
        float squared = dot(toward, toward) + 1e-4;
        float nearness = max(1.0 - squared * frameLights[2 * i].w, 0.0);
        float facing = clamp(dot(normal, toward) * inversesqrt(squared) * 5.0 + 0.1, 0.0, 1.0);
        sum += frameLights[2 * i + 1].rgb * (nearness * nearness * nearness * facing);
    }
    return sum;
}

vec3 celLight(vec3 position, vec3 normal, vec3 color)
{
    Daylight daylight = daylightAt(position, normal);
    float facing = dot(normal, frameTowardSun);
    float bands = 0.62 * smoothstep(0.08, 0.12, facing) + 0.38 * smoothstep(0.56, 0.6, facing);
    float sunlit = bands * daylight.sun;
    // Light that has bounced about has taken on the surface's colour, which keeps shade from turning grey.
    vec3 ambient = daylight.ambient + min(color, 1.0) * (daylight.ambient.g * 0.5 * (1.0 - sunlit));
    // A lamp adds little to what the sun lights already, and would only bleach it.
    return ambient + frameSun * (vec3(0.78, 0.74, 0.64) * sunlit)
        + pointLightAt(position, normal) * (1.0 - 0.5 * sunlit * min(frameSun.g, 1.0));
}
#endif
