// Draws outlines from depth, a bright one around whatever is highlighted, and the halos of what glows.
in vec2 screenUv;
flat in vec3 screenSettings;
#define parallelDepth screenSettings.x
#define outlineWidth screenSettings.y
#define hasGlow screenSettings.z

uniform sampler2D picture;
uniform sampler2D sceneDepth;
uniform sampler2D sceneGlow;

out vec4 fragment;

// Linear across any flat surface. In perspective it is in proportion to one over distance.
float nearness(ivec2 pixel)
{
    float value = 1.0 - texelFetch(sceneDepth, pixel, 0).r;
    return value > 0.5 && parallelDepth == 0.0 ? (value - 0.5) * 40.0 : value;
}

bool isHighlighted(ivec2 pixel)
{
    return texelFetch(picture, pixel, 0).a < markPlain / 2.0;
}

bool isOutlined(vec4 scene)
{
    return scene.a > markOutlined - 0.05 || scene.a < markPlain / 2.0;
}

// The strongest sign so far that something nearer lies beside this pixel, and where.
struct Edge {
    float strength;
    ivec2 pixel;
};

// Things farther than `reach` get no line this wide, so that they do not turn to ink.
void lookAlong(ivec2 pixel, float here, ivec2 offset, float reach, inout Edge edge)
{
    float ahead = nearness(pixel + offset);
    float behind = nearness(pixel - offset);
    float nearer = max(ahead, behind);
    float bend = (ahead + behind - 2.0 * here) / (parallelDepth > 0.0 ? parallelDepth : nearer + 1e-7);
    float strength = clamp(bend * 70.0 - 0.7, 0.0, 1.0) * clamp(nearer * reach / levelNearness - 1.0, 0.0, 1.0);
    if (strength > edge.strength)
        edge = Edge(strength, ahead > behind ? pixel + offset : pixel - offset);
}

// How sharply the surface folds away on both sides, as the edge of a box does.
float creaseAlong(ivec2 pixel, float here, ivec2 offset)
{
    float unit = (parallelDepth > 0.0 ? parallelDepth : here + 1e-7) * framePixelAngle;
    float rise = (here - nearness(pixel - offset)) / unit;
    float fall = (here - nearness(pixel + offset)) / unit;
    return clamp((rise + fall) / (1.0 + abs(rise * fall)) * 0.8 - 0.45, 0.0, 1.0);
}

void main()
{
    vec4 scene = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    int width = int(outlineWidth);
    ivec2 size = textureSize(sceneDepth, 0);
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy), ivec2(width), size - width - 1);
    float here = nearness(pixel);
    vec3 color = scene.rgb;

    Edge edge = Edge(0.0, pixel);
#if FINE
    int thin = max(width / 3, 1);
    int slant = (width * 2 + 1) / 3;
    lookAlong(pixel, here, ivec2(thin, 0), 330.0, edge);
    lookAlong(pixel, here, ivec2(0, thin), 330.0, edge);
    lookAlong(pixel, here, ivec2(slant, 0), 90.0, edge);
    lookAlong(pixel, here, ivec2(0, slant), 90.0, edge);
    lookAlong(pixel, here, ivec2(width, 0), 26.0, edge);
    lookAlong(pixel, here, ivec2(0, width), 26.0, edge);
    lookAlong(pixel, here, ivec2(slant, slant), 26.0, edge);
    lookAlong(pixel, here, ivec2(slant, -slant), 26.0, edge);
    float crease = max(creaseAlong(pixel, here, ivec2(1, 0)), creaseAlong(pixel, here, ivec2(0, 1)));
    color *= 1.0 - 0.3 * crease * float(isOutlined(scene)) * clamp(here * 70.0 / levelNearness - 1.0, 0.0, 1.0);
#else
    // One width has to do, so it is less where even the background is far.
    int thin = here * 45.0 < levelNearness ? (width + 1) / 2 : (width * 2 + 1) / 3;
    lookAlong(pixel, here, ivec2(thin, 0), 170.0, edge);
    lookAlong(pixel, here, ivec2(0, thin), 170.0, edge);
#endif
    // The line lies outside a thing, which keeps thin things whole, and is a dark shade of its colour.
    vec4 inside = texelFetch(picture, edge.pixel, 0);
    color = mix(color, inside.rgb * 0.2 + vec3(0.04, 0.025, 0.08), edge.strength * float(isOutlined(inside)));

    color += (1.0 - color) * min(texture(sceneGlow, screenUv).rgb * 1.7, 0.85) * hasGlow;

#ifdef HIGHLIGHT
    ivec2 far = ivec2(2 * ((width + 1) / 2), 0);
    ivec2 inner = clamp(pixel, far.xx, size - far.x - 1);
    bool isNear = isHighlighted(inner + far) || isHighlighted(inner - far) || isHighlighted(inner + far.yx)
        || isHighlighted(inner - far.yx);
    if (isNear && !isHighlighted(inner))
        color = vec3(1.0, 0.62, 0.1);
#endif
    fragment = vec4(color, 1.0);
}
