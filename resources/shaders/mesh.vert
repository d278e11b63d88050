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
in float instanceHighlight;

uniform mat4 frameViewProjection;

out vec3 worldPosition;
out vec3 worldNormal;
out vec2 surfaceUv;
out vec4 baseColor;
flat out vec4 flash;
flat out float highlight;

#ifdef SKINNED
in vec4 bones;
in vec4 weights;
in float instanceFirstBone;
uniform sampler2D boneRows;

mat3x4 boneMatrix(float bone)
{
    int index = int(instanceFirstBone + bone);
    ivec2 texel = ivec2(3 * (index % BONES_PER_ROW), index / BONES_PER_ROW);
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
    for (int i = 1; i < 4 && weights[i] > 0.0; ++i)
        skin += boneMatrix(bones[i]) * weights[i];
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
    baseColor = vec4(color.rgb * color.rgb, color.a) * instanceTint;
    flash = instanceFlash;
    highlight = instanceHighlight;
    gl_Position = frameViewProjection * vec4(worldPosition, 1.0);
}
