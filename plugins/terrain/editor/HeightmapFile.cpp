#include "plugins/terrain/editor/HeightmapFile.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace skerry {

namespace {

Status checkSize(QSize size, const QString& path)
{
    if (std::min(size.width(), size.height()) >= 2 &&
        std::max(size.width(), size.height()) <= Heightmap::mostSamplesPerSide)
        return {};
    return Error{Text::tr("A heightmap has 2 to %1 samples a side, but this has %2 × %3.")
                     .arg(Heightmap::mostSamplesPerSide)
                     .arg(size.width())
                     .arg(size.height()),
                 path};
}

Result<Heightmap::Data> readImage(QByteArray bytes, const QString& path)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (reader.size().isValid())
        SKERRY_CHECK(checkSize(reader.size(), path));
    const QImage image = reader.read();
    if (image.isNull())
        return Error{Text::tr("This is not a whole PNG image: %1.").arg(reader.errorString()), path};

    const bool isDeep = image.format() == QImage::Format_Grayscale16 || image.depth() == 64;
    Heightmap::Data data{{image.width(), image.height()}, {}, isDeep ? 65535 : 255};
    data.samples.reserve(static_cast<size_t>(image.width()) * image.height());
    for (int row = 0; row < image.height(); ++row) {
        // Qt's conversion to grey goes through a colour space, which would bend the heights.
        const QImage line = image.copy(0, row, image.width(), 1).convertToFormat(QImage::Format_RGBA64);
        for (const QRgba64 pixel : std::span(reinterpret_cast<const QRgba64*>(line.constBits()), image.width()))
            data.samples.push_back(static_cast<uint16_t>((pixel.red() + pixel.green() + pixel.blue()) / 3));
    }
    return data;
}

Result<Heightmap::Data> readRaw(const QByteArray& bytes, const QString& path)
{
    const auto side = static_cast<int>(std::lround(std::sqrt(static_cast<double>(bytes.size()) / 2)));
    if (2LL * side * side != bytes.size())
        return Error{
            Text::tr("%1 bytes are not a square of 16-bit samples. Save the heightmap as a PNG.").arg(bytes.size()),
            path};
    SKERRY_CHECK(checkSize({side, side}, path));
    Heightmap::Data data{{side, side}, std::vector<uint16_t>(bytes.size() / 2)};
    qFromLittleEndian<uint16_t>(bytes.constData(), bytes.size() / 2, data.samples.data());
    return data;
}

} // namespace

Result<Heightmap::Data> readHeightmapFile(const QString& path)
{
    SKERRY_TRY(bytes, readFile(path));
    return path.endsWith(".r16", Qt::CaseInsensitive) ? readRaw(bytes, path) : readImage(bytes, path);
}

} // namespace skerry
