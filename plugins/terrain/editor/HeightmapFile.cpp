#include "plugins/terrain/editor/HeightmapFile.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

namespace skerry {

namespace {

constexpr int16_t srtmVoid = -32768;
constexpr int samplesPerByteStep = 257;

bool hasSuffix(const QString& path, const char* suffix)
{
    return path.endsWith(suffix, Qt::CaseInsensitive);
}

const QRegularExpression& sizeInName()
{
    static const QRegularExpression pattern(R"(_?(\d{1,6})x(\d{1,6})(?=\.\w+$))");
    return pattern;
}

bool isAllowedSize(glm::ivec2 size)
{
    return glm::clamp(size, 2, Heightmap::mostSamplesPerSide) == size;
}

Status checkSize(glm::ivec2 size, const QString& path)
{
    if (isAllowedSize(size))
        return {};
    return Error{Text::tr("A heightmap has 2 to %1 samples a side, but this has %2 × %3. Resize or split it.")
                     .arg(Heightmap::mostSamplesPerSide)
                     .arg(size.x)
                     .arg(size.y),
                 path};
}

/// Only a .raw file can have samples of one byte.
std::vector<qint64> possibleSampleCounts(const QString& path)
{
    const qint64 bytes = QFileInfo(path).size();
    std::vector<qint64> counts;
    if (bytes % 2 == 0)
        counts.push_back(bytes / 2);
    if (hasSuffix(path, ".raw"))
        counts.push_back(bytes);
    return counts;
}

Result<Heightmap::Data> readImage(const QString& path)
{
    SKERRY_TRY(bytes, readFile(path));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (const QSize size = reader.size(); size.isValid())
        SKERRY_CHECK(checkSize({size.width(), size.height()}, path));
    // The largest heightmap, in 16-bit colour, is over Qt's own limit.
    constexpr int megabytesOfLargest = 520;
    QImageReader::setAllocationLimit(megabytesOfLargest);
    const QImage image = reader.read();
    if (image.isNull())
        return Error{Text::tr("This is not a whole PNG image: %1.").arg(reader.errorString()), path};

    const bool isDeep = image.format() == QImage::Format_Grayscale16 || image.depth() == 64;
    Heightmap::Data data{{image.width(), image.height()}, {}, {0, isDeep ? 1.0 : samplesPerByteStep}};
    data.samples.reserve(static_cast<size_t>(image.width()) * image.height());
    for (int row = 0; row < image.height(); ++row) {
        // Qt's conversion to grey goes through a colour space, which would bend the heights.
        const QImage line = image.copy(0, row, image.width(), 1).convertToFormat(QImage::Format_RGBA64);
        for (const QRgba64 pixel : std::span(reinterpret_cast<const QRgba64*>(line.constBits()), image.width()))
            data.samples.push_back(static_cast<uint16_t>((pixel.red() + pixel.green() + pixel.blue()) / 3));
    }
    return data;
}

/// From the rim of each void inward, every sample takes the mean of its known neighbours.
void fillVoids(Excerpt<int16_t>& metres)
{
    std::vector<glm::ivec2> rim;
    metres.area.forEach([&](glm::ivec2 sample) {
        if (metres[sample] == srtmVoid)
            rim.push_back(sample);
    });
    Excerpt<uint8_t> isQueued(metres.area);
    while (!rim.empty()) {
        std::vector<std::pair<glm::ivec2, int16_t>> filled;
        for (const glm::ivec2 sample : std::exchange(rim, {})) {
            glm::dvec2 sum{};
            Area{sample, sample}.grown(1).within(metres.area).forEach([&](glm::ivec2 other) {
                sum += metres[other] == srtmVoid ? glm::dvec2() : glm::dvec2(metres[other], 1);
            });
            if (sum.y > 0)
                filled.emplace_back(sample, static_cast<int16_t>(std::lround(sum.x / sum.y)));
        }
        for (const auto& [sample, value] : filled)
            metres[sample] = value;
        for (const auto& entry : filled) {
            Area{entry.first, entry.first}.grown(1).within(metres.area).forEach([&](glm::ivec2 other) {
                if (metres[other] == srtmVoid && !std::exchange(isQueued[other], 1))
                    rim.push_back(other);
            });
        }
    }
}

Result<Heightmap::Data> decodeSrtm(const QByteArray& bytes, glm::ivec2 size, const QString& path)
{
    Excerpt<int16_t> metres(Area::ofSize(size));
    qFromBigEndian<int16_t>(bytes.constData(), bytes.size() / 2, metres.values.data());
    fillVoids(metres);
    const auto [low, high] = std::ranges::minmax(metres.values);
    if (low == srtmVoid)
        return Error{Text::tr("This holds nothing but voids."), path};

    // A whole number of samples to the metre loses nothing, and half the range is left for sculpting.
    const int perMetre = std::clamp(32768 / (high - low + 1), 1, 256);
    const int lowest = low - (65535 / perMetre - (high - low)) / 2;
    Heightmap::Data data{size, {}, {static_cast<double>(lowest), static_cast<double>(perMetre), true}};
    data.samples.reserve(metres.values.size());
    for (const int16_t value : metres.values)
        data.samples.push_back(static_cast<uint16_t>((value - lowest) * perMetre));
    return data;
}

Result<Heightmap::Data> readRaw(const QString& path, std::optional<glm::ivec2> size)
{
    if (size)
        SKERRY_CHECK(checkSize(*size, path));
    SKERRY_TRY(bytes, readFile(path));
    if (!size) {
        const auto sizes = possibleRawSizes(path);
        if (sizes.empty())
            return Error{Text::tr("%1 bytes fit no heightmap of 2 to %2 samples a side.")
                             .arg(bytes.size())
                             .arg(Heightmap::mostSamplesPerSide),
                         path};
        return Error{
            Text::tr(
                "Its width and height cannot be known. Put them in its name, as in '%1', or import it in the editor.")
                .arg(QFileInfo(withSizeInName(path, sizes.front())).fileName()),
            path};
    }
    const qint64 count = qint64{size->x} * size->y;
    if (std::ranges::count(possibleSampleCounts(path), count) == 0)
        return Error{Text::tr("%1 bytes are not %2 × %3 samples.").arg(bytes.size()).arg(size->x).arg(size->y), path};
    if (hasSuffix(path, ".hgt"))
        return decodeSrtm(bytes, *size, path);

    Heightmap::Data data{*size, std::vector<uint16_t>(count)};
    if (count == bytes.size()) {
        data.units.samplesPerUnit = samplesPerByteStep;
        std::ranges::transform(bytes, data.samples.begin(), [](uint8_t value) { return value * samplesPerByteStep; });
    } else {
        qFromLittleEndian<uint16_t>(bytes.constData(), count, data.samples.data());
    }
    return data;
}

QByteArray encodePng(const Excerpt<uint16_t>& heights, PngDepth depth)
{
    const glm::ivec2 size = heights.area.size();
    QImage image(size.x, size.y, depth == PngDepth::Sixteen ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    for (int row = 0; row < size.y; ++row) {
        const std::span line(&heights[{0, row}], size.x);
        if (depth == PngDepth::Sixteen)
            std::memcpy(image.scanLine(row), line.data(), line.size_bytes());
        else
            std::ranges::transform(line, image.scanLine(row),
                                   [](int sample) { return (sample + samplesPerByteStep / 2) / samplesPerByteStep; });
    }
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

} // namespace

bool isRawHeightmap(const QString& path)
{
    return hasSuffix(path, ".r16") || hasSuffix(path, ".raw") || hasSuffix(path, ".hgt");
}

std::vector<glm::ivec2> possibleRawSizes(const QString& path)
{
    std::vector<glm::ivec2> sizes;
    for (const qint64 count : possibleSampleCounts(path)) {
        const auto first = std::ssize(sizes);
        for (int width = Heightmap::mostSamplesPerSide; width >= 2; --width) {
            if (const glm::ivec2 size(width, std::min<qint64>(count / width, 1 << 20));
                count % width == 0 && isAllowedSize(size))
                sizes.push_back(size);
        }
        std::ranges::sort(sizes.begin() + first, sizes.end(), {},
                          [](glm::ivec2 size) { return std::pair(std::abs(size.x - size.y), size.y); });
    }
    return sizes;
}

std::optional<glm::ivec2> evidentRawSize(const QString& path)
{
    if (const auto named = sizeInName().match(path); named.hasMatch())
        return glm::ivec2(named.captured(1).toInt(), named.captured(2).toInt());
    for (const qint64 count : possibleSampleCounts(path)) {
        if (const auto side = std::llround(std::sqrt(static_cast<double>(count))); side * side == count)
            return glm::ivec2(static_cast<int>(side));
    }
    return std::nullopt;
}

QString withSizeInName(const QString& path, glm::ivec2 size)
{
    QString named = QString(path).remove(sizeInName());
    return named.insert(named.lastIndexOf('.'), QString("_%1x%2").arg(size.x).arg(size.y));
}

Result<Heightmap::Data> readHeightmapFile(const QString& path, std::optional<glm::ivec2> rawSize)
{
    return isRawHeightmap(path) ? readRaw(path, rawSize ? rawSize : evidentRawSize(path)) : readImage(path);
}

Result<QString> writeHeightmapFile(const QString& path, const Raster<uint16_t>& heights,
                                   const Heightmap::FileUnits& metres, PngDepth depth)
{
    Excerpt<uint16_t> all = heights.read(heights.area());
    if (hasSuffix(path, ".png")) {
        SKERRY_CHECK(writeFile(path, encodePng(all, depth)));
        return path;
    }
    if (!isRawHeightmap(path))
        return Error{Text::tr("A heightmap's name ends in .png, .r16, .raw or .hgt."), path};
    const bool isSrtm = hasSuffix(path, ".hgt");
    for (uint16_t& sample : all.values)
        sample = isSrtm ? qToBigEndian(static_cast<uint16_t>(std::clamp(metres.valueOf(sample), -32767, 32767)))
                        : qToLittleEndian(sample);
    const bool needsSize = heights.size().x != heights.size().y || sizeInName().match(path).hasMatch();
    QString named = needsSize ? withSizeInName(path, heights.size()) : path;
    if (named != path && QFileInfo::exists(named))
        return Error{
            Text::tr("The heightmap needs its size in its name, and that file exists. Choose it to replace it."),
            named};
    SKERRY_CHECK(
        writeFile(named, QByteArray(reinterpret_cast<const char*>(all.values.data()), 2 * std::ssize(all.values))));
    return named;
}

} // namespace skerry
