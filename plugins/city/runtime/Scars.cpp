#include "plugins/city/runtime/Scars.h"

#include "plugins/city/runtime/Damage.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace skerry::city {

namespace {

constexpr quint32 goneMark = 0xffffffff;
constexpr quint32 largestScars = 256U << 20U;

} // namespace

std::vector<glm::ivec3> differingChunks(const VoxelGrid& first, const VoxelGrid& second)
{
    std::vector<glm::ivec3> places;
    for (int stack = 0; stack < first.stackCount(); ++stack) {
        if (first.stackAt(stack) == second.stackAt(stack))
            continue;
        raised(Rect::of(first.placeOf(stack)), first.chunks().min.y, first.chunks().max.y)
            .forEach([&](glm::ivec3 place) {
                if (first.chunk(place).hash != second.chunk(place).hash)
                    places.push_back(place);
            });
    }
    return places;
}

// The format, before compression: X, Y and Z in 16 bits each and the wear in 32, big-endian, for each voxel.
QString writeScars(const VoxelGrid& pristine, const VoxelGrid& damaged)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const glm::ivec3& place : differingChunks(pristine, damaged)) {
        const Chunk& before = pristine.chunk(place);
        const Chunk& now = damaged.chunk(place);
        wholeChunk.moved(place * chunkSide).forEach([&](glm::ivec3 cell) {
            if (const Voxel voxel = now.at(cell); isSolid(before.at(cell)) && voxel != before.at(cell))
                stream << static_cast<qint16>(cell.x) << static_cast<qint16>(cell.y) << static_cast<qint16>(cell.z)
                       << (isSolid(voxel) ? wearOf(voxel) : goneMark);
        });
    }
    return QString::fromLatin1(qCompress(bytes, 1).toBase64());
}

std::optional<VoxelGrid> readScars(const VoxelGrid& pristine, const QString& text)
{
    const QByteArray packed = QByteArray::fromBase64(text.toLatin1());
    if (packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > largestScars)
        return std::nullopt;
    const QByteArray bytes = qUncompress(packed);
    if (static_cast<quint32>(bytes.size()) != qFromBigEndian<quint32>(packed.constData()))
        return std::nullopt;
    QDataStream stream(bytes);
    GridDraft draft(pristine);
    Shards scarred;
    while (!stream.atEnd()) {
        std::array<qint16, 3> place{};
        quint32 wear = 0;
        stream >> place[0] >> place[1] >> place[2] >> wear;
        const glm::ivec3 cell(place[0], place[1], place[2]);
        if (const Voxel voxel = pristine.at(cell); isSolid(voxel)) {
            draft.set(cell, wear == goneMark ? airInPlaceOf(cell, pristine, draft) : solidOf(materialOf(voxel), wear));
            scarred.push_back({cell, voxel});
        }
    }
    if (stream.status() != QDataStream::Ok)
        return std::nullopt;
    VoxelGrid grid = draft.finish();
    for (const auto& [place, chunk] : openToTheSky(grid, scarred))
        grid.setChunk(place, chunk);
    return grid;
}

} // namespace skerry::city
