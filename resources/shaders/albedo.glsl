in vec2 surfaceUv;
in vec4 baseColor;
flat in vec4 traits;

// The tiling, 1 if it is outlined, and 1 if it covers what lies behind it.
uniform vec4 materialLook;

#if defined(TEXTURE_LAYERS)
uniform sampler2DArray materialTexture;
#elif defined(TEXTURED)
uniform sampler2D materialTexture;
#endif

// The surface's own colour. It discards the pixel if there is a hole.
vec4 albedo()
{
    vec4 color = baseColor;
#if defined(TEXTURE_LAYERS)
    color *= texture(materialTexture, vec3(surfaceUv * materialLook.xy, traits.z));
#elif defined(TEXTURED)
    color *= texture(materialTexture, surfaceUv * materialLook.xy);
#endif
#ifdef CUT_OUT
    if (color.a < 0.5)
        discard;
#endif
    return color;
}
