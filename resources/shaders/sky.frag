in vec2 screenUv;

out vec4 fragment;

void main()
{
    vec3 ray = normalize(frameRayCorner + frameRayAcross * screenUv.x + frameRayUp * screenUv.y);
    float sunward = dot(ray, frameTowardSun);
    float low = 1.0 - clamp(ray.y * 2.4, 0.0, 1.0);
    // Overhead it is deeper than its mean colour, unless that is a grey.
    vec3 zenith = frameSky * mix(vec3(1.0), frameSky / max(largest(frameSky), 1e-4), 0.85);
    vec3 color = mix(mix(zenith, frameSky, low), fogToward(ray), low * low * low * low);
    float disc = smoothstep(0.9984, 0.9986, sunward);
    float halo = 0.14 * smoothstep(0.9965, 0.9968, sunward) + 0.26 * smoothstep(0.9, 1.02, sunward);
    color += frameSun * (disc * 1.5 + halo * vec3(0.75, 1.1, 0.6));
    fragment = vec4(toSrgb(frameParallelDepth > 0.0 ? frameHorizon * 0.5 : color), markPlain);
}
