// What every shader knows of the frame. frameBlockOf() writes it.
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
    // In pairs: the place and one over the reach squared; the colour, and 1 if there is a light at all.
    vec4 frameLights[2 * POINT_LIGHTS];
};

// One minus depth is one of these over the distance: up to a half for the level, and a half more for what is in the hand.
const float levelNearness = 0.075;
const float handNearness = 0.02;
