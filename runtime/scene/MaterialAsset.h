#pragma once

#include "runtime/draw/Material.h"
#include "runtime/physics/Footing.h"
#include "runtime/scene/Asset.h"

namespace skerry {

class AssetStore;

/// How a surface looks, and what it is like to walk on.
struct Finish {
    MaterialHandle material;
    Footing footing = Footing::Plain;
};

using TextureHandles = std::vector<std::shared_ptr<const Texture>>;

TextureHandles shareTextures(std::vector<Texture> textures);

/// A finish as it is cached, in a material or in a model.
struct FinishData {
    glm::vec4 color{1};
    glm::vec3 glow{0};
    bool doubleSided = false;
    bool cutOut = false;
    bool hasOutline = true;
    glm::vec2 tiling{1};
    Footing footing = Footing::Plain;
    int texture = -1; ///< Among those of the same asset.

    /// Stands in for a material that cannot be read.
    static FinishData placeholder() { return {.color = {0.8F, 0.02F, 0.6F, 1}, .glow = {0.1F, 0, 0.08F}}; }

    Finish make(const TextureHandles& textures) const;

    void fields(auto& archive) { archive(color, glow, doubleSided, cutOut, hasOutline, tiling, footing, texture); }
};

/// A `.material.yaml` file, with its texture taken in.
class MaterialAsset : public Asset {
public:
    static constexpr auto kind = "material";
    static constexpr int version = 1;

    struct Data {
        FinishData finish;
        std::vector<Texture> textures; ///< One at most.

        void fields(auto& archive) { archive(finish, textures); }
    };

    explicit MaterialAsset(Data data) : m_finish(data.finish.make(shareTextures(std::move(data.textures)))) {}

    const Finish& finish() const { return m_finish; }

private:
    Finish m_finish;
};

/// The placeholder's finish if the material failed to load; nothing if there is no path, or it is still to load.
std::optional<Finish> findFinish(const AssetPath& material, const AssetStore& assets);

} // namespace skerry
