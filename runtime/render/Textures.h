#pragma once

#include "runtime/draw/Material.h"

#include <QRect>
#include <Qt3DRender/QTexture>

namespace skerry {

struct Sampling {
    int layers = 0; ///< As Material::textureLayers.
    bool isPixelated = false;
    bool blendsMipmaps = false;

    auto operator<=>(const Sampling&) const = default;
};

Qt3DRender::QAbstractTexture* makeTexture(const Texture& texture, Sampling sampling, Qt3DCore::QNode* parent);

/// Replaces a rectangle of a texture with rows of RGBA bytes or floats.
void uploadPixels(Qt3DRender::QAbstractTexture* texture, const QRect& area, const QByteArray& pixels, int layer = 0);

} // namespace skerry
