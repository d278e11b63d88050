uniform vec3 frameSky;
uniform vec3 frameSun;
uniform vec3 frameTowardSun;
uniform vec3 frameEye;
uniform float frameSeconds;
uniform bool frameUnlit;
// For a parallel projection, its apparent distance as a share of the depth range; otherwise 0.
uniform float frameParallelDepth;

// The scene's alpha tells the finishing pass how to outline each pixel.
const float markOutlined = 1.0;
const float markPlain = 0.5;
const float markHighlighted = 0.0;

// Within 1/255 of the sRGB curve above 0.02, with square roots, which are far cheaper than pow() in software.
vec3 toSrgb(vec3 linear)
{
    vec3 root2 = sqrt(clamp(linear, 0.0, 1.0));
    vec3 root4 = sqrt(root2);
    return max(0.585122 * root2 + 0.783140 * root4 - 0.368262 * sqrt(root4), 0.0);
}

vec3 horizonColor()
{
    return mix(frameSky, vec3(max(frameSky.r, max(frameSky.g, frameSky.b))), 0.62);
}
