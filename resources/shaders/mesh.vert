in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;

// The rows of the instance's affine transform.
in vec4 instanceRow0;
in vec4 instanceRow1;
in vec4 instanceRow2;
in vec4 instanceTint;
in vec4 instanceFlash;
// A probe's light, or the scale and offset of its place in the atlas; -1 for none.
in vec4 instanceLight;
// The first bone, the glow, 1 if it is highlighted, and the cascade or else 1 if it is in the hand.
in vec4 instanceExtras;

uniform vec4 materialColor;
// And the share of the fog that veils it.
uniform vec4 materialGlow;
// The tiling, 1 if it is outlined, and 1 if it covers what lies behind it.
uniform vec4 materialLook;

#ifdef DETAILS
in vec4 detail;
#endif
#ifdef LIGHT_CHARTS
in vec2 lightUv;
#endif

#ifdef SKINNED
in vec4 bones;
in vec4 weights;
uniform sampler2D boneRows;

mat3x4 boneMatrix(float bone)
{
    uint index = uint(instanceExtras.x + bone);
    ivec2 texel = ivec2(3u * (index % uint(BONES_PER_ROW)), index / uint(BONES_PER_ROW));
    return mat3x4(texelFetch(boneRows, texel, 0), texelFetch(boneRows, texel + ivec2(1, 0), 0),
                  texelFetch(boneRows, texel + ivec2(2, 0), 0));
}
#endif

void passLook()
{
    baseColor = vec4(color.rgb * color.rgb, color.a) * instanceTint * materialColor;
    surfaceUv = uv * materialLook.xy;
    float shine = instanceExtras.y;
#ifdef DETAILS
    shine = max(shine, detail.y);
    voxel = vec2(round(detail.x * 255.0), detail.z);
#endif
    shine *= 1.0 - frameUnlit;
    float kept = 1.0 - instanceFlash.a;
    emission = vec4(materialGlow.rgb * kept + instanceFlash.rgb * instanceFlash.a, kept * (1.0 + 0.25 * shine));
#ifdef SOLID
    float glow = min(shine + largest(materialGlow.rgb), 1.0) * (1.0 - frameUnlit);
    vec2 mark = vec2(mix(markPlain, markOutlined, materialLook.z), markGlowRange * glow);
    mark = instanceExtras.z > 0.0 ? vec2(markHighlighted, 0.0) : mark;
#else
    vec2 mark = vec2(materialLook.w, 0.0);
#endif
    traits = vec4(max(shine, frameUnlit), mark, materialGlow.a * frameFogDensity);
}

void passPlace(vec3 place, vec3 direction)
{
    sight = vec4(place - frameEye, dot(place - frameEye, frameTowardSun));
    worldNormal = vec4(direction, dot(direction, frameTowardSun));
#if defined(LIGHT_CHARTS)
    atlasUv = lightUv * instanceLight.xy + instanceLight.zw;
#elif defined(LIGHTMAP)
    atlasUv = position.xz * instanceLight.xy + instanceLight.zw;
#elif defined(SOLID)
    probe = instanceLight.a < 0.0 ? vec4(frameSky, 1.0) : instanceLight;
    bounce = float(instanceLight.a < 0.0);
#endif
#if defined(SOLID) && defined(SHADOW_MAP) && !FINE
    vec4 cascade = frameCascades[0];
    vec3 spot = (frameToSun * vec4(place + direction * (sign(worldNormal.w) * cascade.w * shadowLift), 1.0)).xyz;
    sunSpot = frameHasShadows > 0.0 ? vec3((spot.xy - cascade.xy) * cascade.z, spot.z) : vec3(2.0);
#endif
#ifdef LAMPS_BY_VERTEX
    lampLight = pointLightAt(sight.xyz, direction);
#endif
}

void main()
{
    vec3 localPosition = position;
    vec3 localNormal = normal;
#ifdef SKINNED
    mat3x4 skin = boneMatrix(bones.x) * weights.x;
#if BONES_PER_VERTEX > 1
    skin += boneMatrix(bones.y) * weights.y;
#endif
#if BONES_PER_VERTEX > 2
    skin += boneMatrix(bones.z) * weights.z + boneMatrix(bones.w) * weights.w;
#endif
    localPosition = vec4(position, 1.0) * skin;
    localNormal = vec4(normal, 0.0) * skin;
#endif
    vec3 worldPosition = vec4(localPosition, 1.0) * mat3x4(instanceRow0, instanceRow1, instanceRow2);

    // Cofactors carry a normal through any scale.
    mat3 cofactors = mat3(cross(instanceRow1.xyz, instanceRow2.xyz), cross(instanceRow2.xyz, instanceRow0.xyz),
                          cross(instanceRow0.xyz, instanceRow1.xyz));
    vec3 direction = localNormal * cofactors;
    passPlace(worldPosition, direction / max(length(direction), 1e-18));
    passLook();
#ifdef VERTEX_SHADER
    surfaceVertex(uv);
#endif

#ifdef SHADOW
    vec4 cascade = frameCascades[0];
    for (int i = 1; i < CASCADES; ++i)
        cascade = instanceExtras.w == float(i) ? frameCascades[i] : cascade;
    vec3 place = (frameToSun * vec4(worldPosition, 1.0)).xyz;
    vec2 offset = (place.xy - cascade.xy) * cascade.z;
    gl_ClipDistance[0] = CASCADES > 1 ? 1.0 + offset.x : 1.0;
    gl_ClipDistance[1] = CASCADES > 1 ? 1.0 - offset.x : 1.0;
    gl_Position = vec4((offset.x + 1.0 + 2.0 * instanceExtras.w) / float(CASCADES) - 1.0, offset.y, place.z, 1.0);
#else
    gl_Position = frameViewProjection * vec4(worldPosition, 1.0);
    if (instanceExtras.w > 0.0 && frameParallelDepth == 0.0)
        gl_Position.z = -2.0 * handNearness;
#endif
}
