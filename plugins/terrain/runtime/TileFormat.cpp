#include "plugins/terrain/runtime/TileFormat.h"

#include <zstd.h>

#include <bit>

namespace skerry {

namespace {

static_assert(std::endian::native == std::endian::little, "Tiles hold little-endian samples.");

constexpr QByteArrayView tileMagic("SKTT");
constexpr char tileVersion = 1;
constexpr int tileHeaderSize = 6;
constexpr size_t samplesPerTile = tileSide * tileSide;

using TileBytes = std::span<uint8_t>;

/// Like bytes of all samples go together, each as its step from the one before, which compresses far better.
QByteArray compressSamples(std::span<const uint8_t> samples)
{
    const size_t width = samples.size() / samplesPerTile;
    std::vector<uint8_t> steps(samples.size());
    for (size_t plane = 0; plane < width; ++plane) {
        uint8_t previous = 0;
        for (size_t i = 0; i < samplesPerTile; ++i) {
            const uint8_t value = samples[i * width + plane];
            steps[plane * samplesPerTile + i] = value - std::exchange(previous, value);
        }
    }
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(steps.size())), 0);
    packed.resize(static_cast<qsizetype>(
        ZSTD_compress2(context.get(), packed.data(), packed.size(), steps.data(), steps.size())));
    return packed;
}

bool expandSamples(QByteArrayView packed, TileBytes samples)
{
    std::vector<uint8_t> steps(samples.size());
    if (ZSTD_decompress(steps.data(), steps.size(), packed.data(), packed.size()) != steps.size())
        return false;
    const size_t width = samples.size() / samplesPerTile;
    for (size_t plane = 0; plane < width; ++plane) {
        uint8_t value = 0;
        for (size_t i = 0; i < samplesPerTile; ++i)
            samples[i * width + plane] = value += steps[plane * samplesPerTile + i];
    }
    return true;
}

QByteArray packTile(std::span<const uint8_t> samples, Packing packing)
{
    return tileMagic.toByteArray() + tileVersion + static_cast<char>(packing) +
           (packing == Packing::Plain ? QByteArrayView(samples).toByteArray() : compressSamples(samples));
}

Status unpackTile(const QString& name, const QByteArray& bytes, TileBytes samples)
{
    const Error damaged{
        Text::tr("The terrain's tile '%1.tile' is damaged. Restore the file, or discard it.").arg(name)};
    if (bytes.size() < tileHeaderSize || !bytes.startsWith(tileMagic))
        return damaged;
    if (static_cast<uint8_t>(bytes[4]) > tileVersion)
        return Error{Text::tr("The terrain's tile '%1.tile' needs a newer Skerry.").arg(name)};
    const QByteArrayView body = QByteArrayView(bytes).sliced(tileHeaderSize);
    if (bytes[5] == static_cast<char>(Packing::Plain) && body.size() == std::ssize(samples)) {
        std::memcpy(samples.data(), body.data(), samples.size());
        return {};
    }
    return bytes[5] == static_cast<char>(Packing::Compressed) && expandSamples(body, samples) ? Status() : damaged;
}

template <typename T>
Result<typename Raster<T>::TileHandle> unpackTile(const QString& name, const QByteArray& bytes, Raster<T> Ground::*)
{
    auto tile = std::make_shared<typename Raster<T>::Tile>();
    SKERRY_CHECK(unpackTile(name, bytes, TileBytes(reinterpret_cast<uint8_t*>(tile->data()), sizeof *tile)));
    return tile;
}

QString tileName(QLatin1String raster, glm::ivec2 place)
{
    return raster + QString("_%1_%2").arg(place.x).arg(place.y);
}

/// Calls `visit` with the raster and the place that a name stands for, if any.
template <typename Visit>
void withTileNamed(const QString& name, Visit visit)
{
    const QList<QStringView> words = QStringView(name).split('_');
    Ground::forEachRaster([&](QLatin1String raster, auto member) {
        if (words.size() != 3 || words[0] != raster)
            return;
        if (const glm::ivec2 place(words[1].toUShort(), words[2].toUShort()); name == tileName(raster, place))
            visit(member, place);
    });
}

template <typename T>
Tiles withSamplesChanged(Tiles tiles, const std::function<void(T&)>& change)
{
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        withTileNamed(tile.key(), [&](auto member, glm::ivec2) {
            typename Raster<T>::Tile samples;
            const TileBytes bytes(reinterpret_cast<uint8_t*>(samples.data()), sizeof samples);
            if (!std::is_same_v<decltype(member), Raster<T> Ground::*> || !unpackTile(tile.key(), *tile, bytes))
                return;
            std::ranges::for_each(samples, change);
            *tile = packTile(bytes, Packing::Compressed);
        });
    }
    return tiles;
}

} // namespace

Tiles withPaintChanged(const Tiles& tiles, const std::function<void(Paint&)>& change)
{
    return withSamplesChanged(tiles, change);
}

Tiles withGrowthChanged(const Tiles& tiles, const std::function<void(Growth&)>& change)
{
    return withSamplesChanged(tiles, change);
}

Tiles encodeTiles(const Ground& now, const Ground& before, const Ground& pristine, const Area& places, Packing packing)
{
    Tiles tiles;
    Ground::forEachRaster([&](QLatin1String raster, auto member) {
        places.forEach([&](glm::ivec2 place) {
            const auto& tile = (now.*member).tile(place);
            const auto isAsIn = [&](const Ground& other) {
                return tile == (other.*member).tile(place) || *tile == *(other.*member).tile(place);
            };
            if (isAsIn(before))
                return;
            const std::span samples(reinterpret_cast<const uint8_t*>(tile->data()), sizeof *tile);
            tiles.insert(tileName(raster, place), isAsIn(pristine) ? QByteArray() : packTile(samples, packing));
        });
    });
    return tiles;
}

Result<std::optional<glm::ivec2>> decodeTile(const QString& name, const QByteArray& bytes, const Ground& pristine,
                                             Ground& ground)
{
    Result<std::optional<glm::ivec2>> result = std::nullopt;
    withTileNamed(name, [&](auto member, glm::ivec2 place) {
        if (ground.heights.tiles().within({place, place}).isEmpty())
            return;
        const auto tile = bytes.isEmpty() ? (pristine.*member).tile(place) : unpackTile(name, bytes, member);
        if (tile) {
            (ground.*member).setTile(place, *tile);
            result = place;
        } else {
            result = tile.error();
        }
    });
    return result;
}

Status checkTile(const QString& name, const QByteArray& bytes)
{
    Status status;
    withTileNamed(name, [&](auto member, glm::ivec2) {
        if (const auto tile = unpackTile(name, bytes, member); !tile)
            status = tile.error();
    });
    return status;
}

} // namespace skerry
