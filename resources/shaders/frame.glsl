// What every shader knows of the frame. frameBlockOf() writes it.
//
// Each number that a fragment shader reads from a uniform costs Mesa's software rasteriser as much as a dozen
// multiplications, so all that can be worked out for each vertex is.
layout(std140) uniform FrameBlock {
    mat4 frameViewProjection;
    mat4 frameToSun;
    vec3 frameEye;
    float frameSeconds;
    vec3 frameSky;
    float frameUnlit;
    vec3 frameSun;
    // For a parallel projection, its apparent distance as a share of the depth range; otherwise 0.
    float frameParallelDepth;
    vec3 frameTowardSun;
    float frameFogDensity;
    vec3 frameHorizon;
    vec3 frameFog;
    float frameHasShadows;
    vec3 frameRayCorner;
    float frameOutlineWidth;
    vec3 frameRayAcross;
    float frameHasGlow;
    vec3 frameRayUp;
    float framePixelAngle;
    // The middle, one over the radius, and the size of a texel.
    vec4 frameCascades[MOST_CASCADES];
    // In threes: the place from the eye and one over the reach squared; the colour, and 1 if there is a light at all;
    // and the plane that a direction toward the light must lie beyond, for a cone.
    vec4 frameLights[3 * POINT_LIGHTS];
};

// One minus depth is one of these over the distance: up to a half for the level, and a half more for what is in the hand.
const float levelNearness = 0.075;
const float handNearness = 0.02;

// The scene's alpha is one of these marks, which say how to outline a pixel, plus its share of glow.
const float markHighlighted = 0.0;
const float markPlain = 0.1;
const float markOutlined = 0.6;
const float markGlowRange = 0.4;

float largest(vec3 values)
{
    return max(values.x, max(values.y, values.z));
}
