// Brings the scene to the window's size. On the finer presets it also blurs along edges, which hides their steps.
in vec2 screenUv;

uniform sampler2D picture;

out vec4 fragment;

float brightness(vec3 color)
{
    return dot(color, vec3(0.3, 0.59, 0.11));
}

vec3 colorAt(vec2 texels)
{
    return texture(picture, screenUv + texels / vec2(textureSize(picture, 0))).rgb;
}

void main()
{
#if FINE
    vec4 corners = vec4(brightness(colorAt(vec2(-0.5, -0.5))), brightness(colorAt(vec2(0.5, -0.5))),
                        brightness(colorAt(vec2(-0.5, 0.5))), brightness(colorAt(vec2(0.5, 0.5))));
    vec3 here = colorAt(vec2(0.0));
    float least = min(brightness(here), min(min(corners.x, corners.y), min(corners.z, corners.w)));
    float most = max(brightness(here), max(max(corners.x, corners.y), max(corners.z, corners.w)));

    vec2 along = vec2(dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)), dot(corners, vec4(1.0, -1.0, 1.0, -1.0)));
    along /= length(along) + 1e-5;
    vec2 stride = clamp(along / (min(abs(along.x), abs(along.y)) * 4.0 + 0.3), -2.5, 2.5);
    vec3 close = (colorAt(along * 0.5) + colorAt(-along * 0.5)) * 0.5;
    vec3 wide = close * 0.5 + (colorAt(stride) + colorAt(-stride)) * 0.25;
    vec3 smoothed = brightness(wide) < least || brightness(wide) > most ? close : wide;
    fragment = vec4(most - least < 0.04 ? here : smoothed, 1.0);
#else
    fragment = texture(picture, screenUv);
#endif
}
