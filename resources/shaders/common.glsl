// The scene's alpha is one of these marks, which say how to outline a pixel, plus its share of glow.
const float markHighlighted = 0.0;
const float markPlain = 0.1;
const float markOutlined = 0.6;
const float markGlowRange = 0.4;

// The sRGB curve to within half a step of 8 bits, with square roots, which are far cheaper than pow() in software.
vec3 toSrgb(vec3 linear)
{
    linear = clamp(linear, 0.0, 1.0);
    vec3 root2 = sqrt(linear);
    vec3 root4 = sqrt(root2);
    vec3 curve = 0.662003 * root2 + 0.684122 * root4 - 0.323584 * sqrt(root4) - 0.022541 * linear;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

// The colour of the air that way: what far things fade to, and the sky's at the horizon. It warms toward the sun.
vec3 fogToward(vec3 direction)
{
    float sunward = max(dot(direction, frameTowardSun), 0.0);
    return frameFog + frameSun * vec3(0.3, 0.16, 0.02) * (sunward * sunward);
}

float largest(vec3 values)
{
    return max(values.x, max(values.y, values.z));
}
