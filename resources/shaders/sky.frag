in vec3 screenRay;
flat in vec3 screenSettings;
flat in vec3 screenSky;
flat in vec3 screenSun;
flat in vec3 screenFog;
flat in vec3 screenTowardSun;

out vec4 fragment;

void main()
{
    vec3 sky = screenSky;
    vec3 ray = normalize(screenRay);
    float sunward = dot(ray, screenTowardSun);
    float low = 1.0 - clamp(ray.y * 2.4, 0.0, 1.0);
    // Overhead it is deeper than its mean colour, unless that is a grey.
    vec3 zenith = sky * (0.15 + sky * (0.85 / max(largest(sky), 1e-4)));
    vec3 color = mix(mix(zenith, sky, low), airColor(screenFog, screenSun, sunward), low * low * low * low);
    float disc = clamp((sunward - 0.9984) * 5000.0, 0.0, 1.0);
    float glare = clamp((sunward - 0.9) * 10.0, 0.0, 1.0);
    float halo = 0.14 * clamp((sunward - 0.9965) * 3000.0, 0.0, 1.0) + 0.24 * glare * glare;
    color += screenSun * (disc * 1.5 + halo * vec3(0.75, 1.1, 0.6));
    fragment = vec4(toSrgb(screenSettings.x > 0.0 ? screenFog : color), markPlain);
}
