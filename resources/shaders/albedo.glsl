#if defined(TEXTURE_LAYERS)
uniform sampler2DArray materialTexture;
#elif defined(TEXTURED)
uniform sampler2D materialTexture;
#endif

// The surface's own colour. It discards the pixel if there is a hole.
vec4 albedo()
{
    vec4 color = baseColor;
#if defined(TEXTURE_LAYERS) && defined(DETAILS)
    color *= texture(materialTexture, vec3(surfaceUv, voxel.x));
#elif defined(TEXTURE_LAYERS)
    color *= texture(materialTexture, vec3(surfaceUv, 0.0));
#elif defined(TEXTURED)
    color *= texture(materialTexture, surfaceUv);
#endif
#ifdef CUT_OUT
    if (color.a < 0.5)
        discard;
#endif
    return color;
}
