// From 0 to 1 across the picture, from its top left.
in vec3 position;
// The last is 1 to draw nothing.
in vec4 instanceExtras;

out vec2 screenUv;
out vec3 screenRay;

// Uniforms, which cost less this way.
flat out vec3 screenSettings;
flat out vec3 screenSky;
flat out vec3 screenSun;
flat out vec3 screenFog;
flat out vec3 screenTowardSun;

void main()
{
    screenUv = vec2(position.x, 1.0 - position.y);
    screenRay = frameRayCorner + frameRayAcross * screenUv.x + frameRayUp * screenUv.y;
    screenSettings = vec3(frameParallelDepth, frameOutlineWidth, frameHasGlow);
    screenSky = frameSky;
    screenSun = frameSun;
    screenFog = frameParallelDepth > 0.0 ? frameHorizon * 0.5 : frameFog;
    screenTowardSun = frameTowardSun;
    gl_Position = vec4((screenUv * 2.0 - 1.0) * (1.0 - instanceExtras.w), 1.0, 1.0);
}
