// One direction of a blur with a bright core and a long tail. Each tap falls between two texels and takes both.
in vec2 screenUv;

uniform sampler2D picture;

out vec4 fragment;

vec3 pairAt(float texels)
{
#ifdef DOWN
    vec2 offset = vec2(0.0, texels / float(textureSize(picture, 0).y));
#else
    vec2 offset = vec2(texels / float(textureSize(picture, 0).x), 0.0);
#endif
    return texture(picture, screenUv + offset).rgb + texture(picture, screenUv - offset).rgb;
}

void main()
{
    fragment = vec4(pairAt(0.65) * 0.27 + pairAt(2.4) * 0.16 + pairAt(4.35) * 0.07, 1.0);
}
