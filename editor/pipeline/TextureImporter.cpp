#include "editor/pipeline/TextureImporter.h"

#include <QImageReader>
#include <QJsonArray>

#include <span>

namespace skerry {

namespace {

constexpr int largestTexture = 4096;

Result<ImportedAsset> importTexture(const ImportRequest& request)
{
    const auto input = inputOf(request.path);
    SKERRY_TRY(texture, readTexture(request.path));
    return ImportedAsset{{input}, toBytes(texture), {}};
}

QJsonObject describeTexture(const ImportedAsset& imported)
{
    const glm::ivec2 size = fromBytes<Texture>(imported.data).value().size;
    return {{"pixels", QJsonArray{size.x, size.y}}};
}

/// Heights are grey and opaque, so any colour or transparency gives a texture away.
bool hasColor(const QString& path)
{
    QImageReader reader(path);
    if (reader.imageFormat() == QImage::Format_Grayscale8 || reader.imageFormat() == QImage::Format_Grayscale16)
        return false;
    constexpr int side = 48;
    const QImage sample = reader.read().scaled(side, side).convertToFormat(QImage::Format_ARGB32);
    return std::ranges::any_of(
        std::span(reinterpret_cast<const QRgb*>(sample.constBits()), sample.isNull() ? 0 : side * side),
        [](QRgb pixel) { return !qIsGray(pixel) || qAlpha(pixel) < 255; });
}

} // namespace

Texture textureFrom(QImage image)
{
    if (const QSize limit(largestTexture, largestTexture); image.size().boundedTo(limit) != image.size()) {
        const QSize size = image.size().scaled(limit, Qt::KeepAspectRatio).expandedTo({1, 1});
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    image.convertTo(QImage::Format_RGBA8888);
    return {{image.width(), image.height()}, {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()}};
}

Result<Texture> readTexture(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    QImage image = reader.read();
    if (image.isNull())
        return Error{Text::tr("This is not a whole PNG or JPEG image: %1.").arg(reader.errorString()), path};
    return textureFrom(std::move(image));
}

Importer textureImporter()
{
    return {Text::tr("Textures"), {"png", "jpg", "jpeg"}, importTexture, describeTexture, {}, hasColor};
}

} // namespace skerry
