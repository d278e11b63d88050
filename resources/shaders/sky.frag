in vec2 screenUv;

uniform vec3 frameRayCorner;
uniform vec3 frameRayAcross;
uniform vec3 frameRayUp;

out vec4 fragment;

void main()
{
    vec3 ray = normalize(frameRayCorner + frameRayAcross * screenUv.x + frameRayUp * screenUv.y);
    float sunward = dot(ray, frameTowardSun);
    vec3 color = mix(horizonColor(), frameSky, smoothstep(-0.02, 0.38, ray.y));
    color += frameSun * (smoothstep(0.9984, 0.9988, sunward) + 0.2 * smoothstep(0.93, 1.0, sunward));
    fragment = vec4(toSrgb(frameParallelDepth > 0.0 ? horizonColor() * 0.5 : color), markPlain);
}
