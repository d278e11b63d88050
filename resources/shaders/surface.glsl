// What the two shaders of a mesh share. PASSED is "out" in the one and "in" in the other.

// From the eye, and its part that is toward the sun. Likewise the normal.
PASSED vec4 sight;
PASSED vec4 worldNormal;
PASSED vec4 baseColor;
PASSED vec2 surfaceUv;
// A colour that is added to the lit one, and the share of that which is kept.
flat PASSED vec4 emission;
// How far it ignores the light, its mark, how much it glows, and the density of fog.
flat PASSED vec4 traits;
#ifdef DETAILS
// The texture's layer and the damage.
flat PASSED vec2 voxel;
#endif

#ifdef LIGHTMAP
PASSED vec2 atlasUv;
#elif defined(SOLID)
// As bakedLightAt() gives it; without a bake, the open sky. Then the light that the sunlit ground is taken to add.
flat PASSED vec4 probe;
flat PASSED float bounce;
#endif

#if defined(SOLID) && !FINE
#ifdef SHADOW_MAP
// Across the one cascade from -1 to 1, and the depth there.
PASSED vec3 sunSpot;
#endif
#ifdef SKINNED
#define LAMPS_BY_VERTEX
PASSED vec3 lampLight;
#endif
#endif

// In texels: how far off its surface a point looks for shadow, so that the surface does not shadow itself.
const float shadowLift = 1.6;

vec3 pointLightAt(vec3 fromEye, vec3 normal)
{
    vec3 sum = vec3(0.0);
    for (int i = 0; i < POINT_LIGHTS; ++i) {
#if FINE
        if (frameLights[3 * i + 1].a == 0.0)
            break;
#endif
        vec3 toward = frameLights[3 * i].xyz - fromEye;
        float squared = dot(toward, toward) + 1e-4;
        float nearness = max(1.0 - squared * frameLights[3 * i].w, 0.0);
        float facing = clamp(dot(normal, toward) * inversesqrt(squared) * 5.0 + 0.1, 0.0, 1.0);
#if FINE
        facing *= clamp(dot(frameLights[3 * i + 2], vec4(toward * inversesqrt(squared), 1.0)), 0.0, 1.0);
#endif
        sum += frameLights[3 * i + 1].rgb * (nearness * nearness * nearness * facing);
    }
    return sum;
}
