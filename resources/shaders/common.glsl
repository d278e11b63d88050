// The sRGB curve to within half a step of 8 bits, with square roots, which are far cheaper than pow() in software.
vec3 toSrgb(vec3 linear)
{
    linear = clamp(linear, 0.0, 1.0);
    vec3 root2 = sqrt(linear);
    vec3 root4 = sqrt(root2);
    vec3 curve = 0.662003 * root2 + 0.684122 * root4 - 0.323584 * sqrt(root4) - 0.022541 * linear;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

// The colour of the air: what far things fade to, and the sky's at the horizon. It warms toward the sun.
vec3 airColor(vec3 fog, vec3 sun, float sunward)
{
    sunward = max(sunward, 0.0);
    return fog + sun * vec3(0.3, 0.16, 0.02) * (sunward * sunward);
}
