#include "runtime/render/Textures.h"

#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

namespace skerry {

Qt3DRender::QAbstractTexture* makeTexture(const Texture& texture, Sampling sampling, Qt3DCore::QNode* parent)
{
    using Made = Qt3DRender::QAbstractTexture;
    Made* made = sampling.layers > 0 ? static_cast<Made*>(new Qt3DRender::QTexture2DArray(parent))
                                     : new Qt3DRender::QTexture2D(parent);
    const int layers = std::max(sampling.layers, 1);
    const QSize size(texture.size.x, texture.size.y / layers);
    made->setFormat(Made::SRGB8_Alpha8);
    made->setSize(size.width(), size.height());
    made->setLayers(layers);
    made->setGenerateMipMaps(true);
    const Made::Filter oneMipmap = sampling.isPixelated ? Made::NearestMipMapNearest : Made::LinearMipMapNearest;
    made->setMinificationFilter(sampling.blendsMipmaps ? Made::LinearMipMapLinear : oneMipmap);
    made->setMagnificationFilter(sampling.isPixelated ? Made::Nearest : Made::Linear);
    using Mode = Qt3DRender::QTextureWrapMode;
    constexpr std::array modes{Mode::Repeat, Mode::ClampToEdge, Mode::MirroredRepeat};
    made->wrapMode()->setX(modes[static_cast<size_t>(texture.wrap[0])]);
    made->wrapMode()->setY(modes[static_cast<size_t>(texture.wrap[1])]);
    const qsizetype layerBytes = qsizetype{4} * size.width() * size.height();
    for (int layer = 0; layer < layers; ++layer)
        uploadPixels(made, {{}, size}, texture.pixels.mid(layer * layerBytes, layerBytes), layer);
    return made;
}

void uploadPixels(Qt3DRender::QAbstractTexture* texture, const QRect& area, const QByteArray& pixels, int layer)
{
    const bool isFloat = texture->format() == Qt3DRender::QAbstractTexture::RGBA32F;
    auto data = Qt3DRender::QTextureImageDataPtr::create();
    data->setTarget(QOpenGLTexture::Target2D);
    data->setFormat(static_cast<QOpenGLTexture::TextureFormat>(texture->format()));
    data->setPixelFormat(QOpenGLTexture::RGBA);
    data->setPixelType(isFloat ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
    data->setWidth(area.width());
    data->setHeight(area.height());
    data->setDepth(1);
    data->setFaces(1);
    data->setLayers(1);
    data->setMipLevels(1);
    data->setData(pixels, isFloat ? 16 : 4);

    Qt3DRender::QTextureDataUpdate update;
    update.setX(area.x());
    update.setY(area.y());
    update.setLayer(layer);
    update.setData(data);
    texture->updateData(update);
}

} // namespace skerry
