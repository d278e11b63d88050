#include "runtime/scene/MaterialAsset.h"

#include "runtime/scene/AssetStore.h"

namespace skerry {

TextureHandles shareTextures(std::vector<Texture> textures)
{
    TextureHandles handles;
    handles.reserve(textures.size());
    for (Texture& texture : textures)
        handles.push_back(std::make_shared<const Texture>(std::move(texture)));
    return handles;
}

Finish FinishData::make(const TextureHandles& textures) const
{
    return {std::make_shared<const Material>(Material{.color = color,
                                                      .glow = glow,
                                                      .doubleSided = doubleSided,
                                                      .cutOut = cutOut,
                                                      .texture = texture < 0 ? nullptr : textures.at(texture),
                                                      .tiling = tiling,
                                                      .hasOutline = hasOutline}),
            footing};
}

std::optional<Finish> findFinish(const AssetPath& material, const AssetStore& assets)
{
    if (material.isEmpty())
        return std::nullopt;
    if (const auto loaded = assets.find<MaterialAsset>(material))
        return loaded->finish();
    static const Finish placeholder = FinishData::placeholder().make({});
    return assets.hasFailed({MaterialAsset::kind, material}) ? std::optional(placeholder) : std::nullopt;
}

} // namespace skerry
