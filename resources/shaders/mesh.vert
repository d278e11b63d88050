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
// The first bone, the glow, 1 if it is highlighted, and the cascade or else 1 if it is in the hand.
in vec4 instanceExtras;

uniform vec4 materialColor;

out vec3 worldPosition;
out vec3 worldNormal;
out vec2 surfaceUv;
out vec4 baseColor;
flat out vec4 flash;
// The glow, the highlight, the texture's layer and the damage.
flat out vec4 traits;

#ifdef DETAILS
in vec4 detail;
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
    worldPosition = vec4(localPosition, 1.0) * mat3x4(instanceRow0, instanceRow1, instanceRow2);

    // Cofactors carry a normal through any scale.
    mat3 cofactors = mat3(cross(instanceRow1.xyz, instanceRow2.xyz), cross(instanceRow2.xyz, instanceRow0.xyz),
                          cross(instanceRow0.xyz, instanceRow1.xyz));
    worldNormal = localNormal * cofactors;

    surfaceUv = uv;
#ifdef VERTEX_SHADER
    surfaceVertex(uv);
#endif
    baseColor = vec4(color.rgb * color.rgb, color.a) * instanceTint * materialColor;
    flash = instanceFlash;
    traits = vec4(instanceExtras.yz, 0.0, 0.0);
#ifdef DETAILS
    traits.xzw = vec3(max(traits.x, detail.y), round(detail.x * 255.0), detail.z);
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
