in vec3 worldPosition;
in vec3 worldNormal;
flat in vec4 flash;

// And the share of the fog that veils it.
uniform vec4 materialGlow;

out vec4 fragment;

#ifdef DETAILS
// Darker all over, with zigzag cracks that widen as the damage grows.
float damageShade(float damage)
{
    vec2 zigzag = abs(fract(surfaceUv.yx * vec2(2.3, 1.7) + surfaceUv * 0.6) - 0.5);
    vec2 gap = abs(fract(surfaceUv * 1.5 + surfaceUv.yx * vec2(0.4, -0.5) + zigzag * 0.55) - 0.5);
    return (1.0 - 0.35 * damage) * (min(gap.x, gap.y) < damage * 0.07 * (0.3 + 2.0 * zigzag.x) ? 0.25 : 1.0);
}
#endif

void main()
{
    vec4 color = albedo();
#ifdef DETAILS
    color.rgb *= damageShade(traits.w);
#endif

    // Fog lies low, so a whole level stays clear from above.
    vec3 sight = worldPosition - frameEye;
    float squared = dot(sight, sight) + 1e-6;
    float nearness = inversesqrt(squared);
    float fog = max(squared * nearness - 2.0 * abs(sight.y), 0.0) * frameFogDensity;
    fog = materialGlow.a * fog * fog / (1.0 + fog * fog);

#ifdef SOLID
    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
#ifdef SURFACE_SHADER
    color.rgb *= surfaceColor(worldPosition, normal, surfaceUv);
#endif
    // A surface shader that defines this has lit its colour already.
#ifdef SELF_LIT
    vec3 light = vec3(1.0);
#else
    vec3 light = celLight(worldPosition, normal, color.rgb);
#endif
#ifdef SKINNED
    // A rim of sky light sets characters off from what is behind them.
    light += frameHorizon * (0.3 * clamp((0.3 + dot(normal, sight) * nearness) * 12.0, 0.0, 1.0) * step(-0.2, normal.y));
#endif
    light = mix(mix(light, vec3(1.25), traits.x), vec3(1.0), frameUnlit);
    vec3 lit = mix(color.rgb * light + materialGlow.rgb, flash.rgb, flash.a);
    float glow = min(traits.x + largest(materialGlow.rgb), 1.0) * (1.0 - fog) * (1.0 - frameUnlit);
    float mark = mix(markPlain, markOutlined, materialLook.z) + markGlowRange * glow;
    fragment = vec4(toSrgb(mix(lit, fogToward(sight * nearness), fog)), mix(mark, markHighlighted, traits.y));
#else
    float cover = clamp(color.a, 0.0, 1.0) * (1.0 - fog);
    fragment = vec4(toSrgb(color.rgb + materialGlow.rgb), materialLook.w) * cover;
#endif
}
