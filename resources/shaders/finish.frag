// Draws outlines: dark ones from depth, and a bright one around whatever is highlighted.
uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;
uniform int outlineWidth;
uniform bool hasHighlight;

out vec4 fragment;

// One minus depth is linear across any flat surface. In perspective it is in proportion to one over distance.
float nearness(ivec2 pixel)
{
    return 1.0 - texelFetch(sceneDepth, pixel, 0).r;
}

bool isHighlighted(ivec2 pixel)
{
    return texelFetch(sceneColor, clamp(pixel, ivec2(0), textureSize(sceneColor, 0) - 1), 0).a < markPlain / 2.0;
}

void main()
{
    vec4 scene = texelFetch(sceneColor, ivec2(gl_FragCoord.xy), 0);
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy), ivec2(outlineWidth), textureSize(sceneDepth, 0) - outlineWidth - 1);
    ivec2 across = ivec2(outlineWidth, 0);
    ivec2 down = across.yx;

    float here = nearness(pixel);
    float bend = 2.0 * here - min(nearness(pixel + across) + nearness(pixel - across),
                                  nearness(pixel + down) + nearness(pixel - down));
    float scale = frameParallelDepth > 0.0 ? frameParallelDepth : here + 1e-6;
    // Fades with distance, so that far things do not turn to ink.
    float outline = smoothstep(0.012, 0.035, bend / scale) * smoothstep(0.0004, 0.004, here);
    outline *= float(abs(scene.a - markPlain) > 0.25);
    vec3 color = mix(scene.rgb, scene.rgb * 0.2 + vec3(0.03, 0.02, 0.07), outline);

    if (hasHighlight) {
        bool isNear = isHighlighted(pixel + 2 * across) || isHighlighted(pixel - 2 * across)
            || isHighlighted(pixel + 2 * down) || isHighlighted(pixel - 2 * down);
        if (isNear && !isHighlighted(pixel))
            color = vec3(1.0, 0.62, 0.1);
    }
    fragment = vec4(color, 1.0);
}
