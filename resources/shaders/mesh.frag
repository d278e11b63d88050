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
    color.rgb *= damageShade(voxel.y);
#endif

    // Fog lies low, so a whole level stays clear from above.
    float squared = dot(sight.xyz, sight.xyz) + 1e-6;
    float nearness = inversesqrt(squared);
    float fog = max(squared * nearness - 2.0 * abs(sight.y), 0.0) * traits.w;
    fog = fog * fog / (1.0 + fog * fog);

#ifdef SOLID
    vec3 position = frameEye + sight.xyz;
    vec4 normal = worldNormal * (inversesqrt(dot(worldNormal.xyz, worldNormal.xyz)) * (gl_FrontFacing ? 1.0 : -1.0));
#ifdef SURFACE_SHADER
    color.rgb *= surfaceColor(position, normal.xyz, surfaceUv);
#endif
#ifdef LIGHT_ONLY
    color.rgb = vec3(0.8);
#endif
    // A surface shader that defines this has lit its colour already.
#ifndef SELF_LIT
    vec3 light = celLight(position, normal.xyz, normal.w, color.rgb);
    color.rgb *= mix(light, vec3(1.0), traits.x);
#endif
    vec3 lit = color.rgb * emission.a + emission.rgb;
    fragment = vec4(toSrgb(mix(lit, airColor(frameFog, frameSun, sight.w * nearness), fog)), traits.y + traits.z * (1.0 - fog));
#else
    // Premultiplied, so that light, which covers nothing, needs no other way of blending.
    fragment = vec4(toSrgb(color.rgb * emission.a + emission.rgb), traits.y) * (clamp(color.a, 0.0, 1.0) * (1.0 - fog));
#endif
}
