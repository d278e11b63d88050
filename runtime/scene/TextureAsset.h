#pragma once

#include "runtime/draw/Material.h"
#include "runtime/scene/Asset.h"

namespace skerry {

/// An image for surfaces to show.
class TextureAsset : public Asset {
public:
    static constexpr auto kind = "texture";
    static constexpr int version = 1;

    using Data = Texture;

    explicit TextureAsset(Data data) : m_texture(std::make_shared<const Texture>(std::move(data))) {}

    std::shared_ptr<const Texture> texture() const { return m_texture; }

private:
    std::shared_ptr<const Texture> m_texture;
};

} // namespace skerry
