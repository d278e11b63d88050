#pragma once

#include "runtime/render/ShaderCache.h"
#include "runtime/render/Shading.h"
#include "runtime/render/Textures.h"

#include <Qt3DRender/QMaterial>

namespace skerry {

/// Makes Qt3D materials, and keeps them and their textures for as long as what they stand for lives.
class MaterialCache {
public:
    /// What a shader depends on beside the material.
    struct Use {
        Pass pass;
        int bonesPerVertex; ///< 0 if the mesh has no skin.
        bool hasDetails;
        bool isMirrored;
        Shading shading;

        auto operator<=>(const Use&) const = default;
    };

    MaterialCache(Qt3DCore::QNode* owner, const Preset& preset)
        : m_owner(owner), m_shaders(owner, preset), m_blendsMipmaps(preset.isFine)
    {}

    Qt3DRender::QMaterial* meshMaterial(const MaterialHandle& material, Use use);

    /// For a quad over the picture. `picture` may be null.
    Qt3DRender::QMaterial* screenMaterial(const ShaderCache::Recipe& recipe, Qt3DRender::QAbstractTexture* picture);

    size_t programCount() const { return m_shaders.programCount(); }

    /// No batch may still use a material that is gone.
    void collectGarbage();

private:
    template <typename Source, typename Key, typename Made>
    using Kept = std::map<std::weak_ptr<const Source>, std::map<Key, Made*>, std::owner_less<>>;

    void addParameters(const Material& material, Qt3DRender::QMaterial* made);
    Qt3DRender::QAbstractTexture* textureOf(const std::shared_ptr<const Texture>& texture, Sampling sampling);

    Qt3DCore::QNode* m_owner;
    ShaderCache m_shaders;
    bool m_blendsMipmaps;
    Kept<Material, Use, Qt3DRender::QMaterial> m_materials;
    Kept<Texture, Sampling, Qt3DRender::QAbstractTexture> m_textures;
};

} // namespace skerry
