#pragma once

#include "runtime/draw/Material.h"

#include <QImage>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QTexture>

#include <map>

namespace skerry {

inline constexpr int bonesPerTextureRow = 256;

enum class Culling : uint8_t { None, Back, Mirrored };

/// Makes Qt3D materials, and shares their shaders and textures.
class MaterialCache {
public:
    explicit MaterialCache(Qt3DCore::QNode* owner) : m_owner(owner) {}

    /// A new material for `parent` to own.
    Qt3DRender::QMaterial* meshMaterial(const Material& material, bool isSkinned, bool isMirrored,
                                        Qt3DCore::QNode* parent);
    Qt3DRender::QMaterial* screenMaterial(const QString& fragmentShader, Qt3DCore::QNode* parent);

    size_t effectCount() const { return m_effects.size(); }

    /// Frees the textures that nothing refers to any more.
    void collectGarbage();

private:
    /// GLSL that a material brings along.
    struct Functions {
        QByteArray vertex;
        QByteArray fragment;
    };

    Qt3DRender::QEffect* effect(const QString& vertexShader, const QString& fragmentShader, const QByteArray& defines,
                                const Functions& functions, Culling culling);
    Qt3DRender::QTexture2D* textureOf(const std::shared_ptr<const Texture>& texture);

    Qt3DCore::QNode* m_owner;
    std::map<QByteArray, Qt3DRender::QEffect*> m_effects;
    std::map<std::weak_ptr<const Texture>, Qt3DRender::QTexture2D*, std::owner_less<>> m_textures;
};

/// Replaces a rectangle of a texture with rows of RGBA bytes or floats.
void uploadPixels(Qt3DRender::QTexture2D* texture, const QRect& area, const QByteArray& pixels);

} // namespace skerry
