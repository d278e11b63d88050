// Fills in the sky and draws outlines from depth.
in vec2 screenUv;

uniform sampler2D sceneColor;
uniform sampler2D sceneDepth;
uniform vec3 frameRayCorner;
uniform vec3 frameRayAcross;
uniform vec3 frameRayUp;
uniform int outlineWidth;

out vec4 fragment;

// One minus depth is in proportion to one over distance, which is linear across any flat surface.
float nearness(ivec2 pixel)
{
    return 1.0 - texelFetch(sceneDepth, clamp(pixel, ivec2(0), textureSize(sceneDepth, 0) - 1), 0).r;
}

vec3 sky()
{
    vec3 ray = normalize(frameRayCorner + frameRayAcross * screenUv.x + frameRayUp * screenUv.y);
    float sunward = dot(ray, frameTowardSun);
    vec3 color = mix(horizonColor(), frameSky, smoothstep(-0.02, 0.38, ray.y));
    return color + frameSun * (smoothstep(0.9984, 0.9988, sunward) + 0.2 * smoothstep(0.93, 1.0, sunward));
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float here = nearness(pixel);
    float across = nearness(pixel + ivec2(outlineWidth, 0)) + nearness(pixel - ivec2(outlineWidth, 0));
    float down = nearness(pixel + ivec2(0, outlineWidth)) + nearness(pixel - ivec2(0, outlineWidth));
    float bend = 2.0 * here - min(across, down);

    // Unclamped neighbours only, and fading with distance so that far things do not turn to ink.
    bool isInside = all(greaterThanEqual(pixel, ivec2(outlineWidth)))
        && all(lessThan(pixel, textureSize(sceneDepth, 0) - outlineWidth));
    float outline = isInside ? smoothstep(0.012, 0.035, bend / (here + 1e-6)) * smoothstep(0.0004, 0.004, here) : 0.0;

    vec4 scene = texelFetch(sceneColor, pixel, 0);
    vec3 color = scene.rgb;
    if (scene.a < 1.0)
        color += toSrgb(sky()) * (1.0 - scene.a);
    fragment = vec4(mix(color, color * 0.2 + vec3(0.03, 0.02, 0.07), outline), 1.0);
}
