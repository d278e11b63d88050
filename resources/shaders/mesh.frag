in vec3 worldPosition;
in vec3 worldNormal;
in vec2 surfaceUv;
in vec4 baseColor;
flat in vec4 flash;
flat in float highlight;

uniform vec4 materialColor;
uniform vec3 materialGlow;
uniform vec2 materialTiling;
uniform float materialOutline;
#ifdef TEXTURED
uniform sampler2D materialTexture;
#endif

out vec4 fragment;

vec3 celLight(vec3 normal)
{
    float facing = dot(normal, frameTowardSun);
    float sunlit = 0.62 * smoothstep(0.08, 0.12, facing) + 0.38 * smoothstep(0.56, 0.6, facing);
    float skyward = 0.4 + 0.08 * normal.y + 0.04 * normal.x;
    return horizonColor() * skyward * vec3(0.98, 0.97, 1.08) + frameSun * (0.68 * sunlit);
}

void main()
{
    vec4 color = baseColor * materialColor;
#ifdef TEXTURED
    color *= texture(materialTexture, surfaceUv * materialTiling);
#endif
#ifdef CUT_OUT
    if (color.a < 0.5)
        discard;
#endif

#ifdef SOLID
    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
#ifdef SURFACE_SHADER
    color.rgb *= surfaceColor(worldPosition, normal, surfaceUv);
#endif
    vec3 lit = mix(color.rgb * (frameUnlit ? vec3(1.0) : celLight(normal)) + materialGlow, flash.rgb, flash.a);
    // Haze lies low, so a whole level stays clear from above.
    vec3 sight = worldPosition - frameEye;
    float haze = frameParallelDepth > 0.0 ? 0.0 : max(length(sight) - 2.0 * abs(sight.y), 0.0) / 520.0;
    haze *= haze;
    float mark = mix(mix(markPlain, markOutlined, materialOutline), markHighlighted, highlight);
    fragment = vec4(toSrgb(mix(lit, horizonColor(), haze / (1.0 + haze))), mark);
#else
    fragment = vec4(toSrgb(color.rgb), color.a);
#endif
}
