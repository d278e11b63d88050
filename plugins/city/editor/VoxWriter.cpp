#include "plugins/city/editor/VoxScene.h"

#include <QtEndian>

namespace skerry::city {

namespace {

QByteArray voxNumbers(std::initializer_list<qsizetype> numbers)
{
    QByteArray bytes;
    for (const qsizetype number : numbers) {
        const auto little = qToLittleEndian(static_cast<qint32>(number));
        bytes.append(reinterpret_cast<const char*>(&little), sizeof little);
    }
    return bytes;
}

QByteArray voxPair(const QByteArray& key, const QByteArray& value)
{
    return voxNumbers({key.size()}) + key + voxNumbers({value.size()}) + value;
}

QByteArray voxChunk(const char* kind, const QByteArray& content)
{
    return kind + voxNumbers({content.size(), 0}) + content;
}

/// A root, a group, and a transform with a shape for each instance.
QByteArray voxGraph(const std::vector<VoxScene::Instance>& instances)
{
    QByteArray group = voxNumbers({1, 0, std::ssize(instances)});
    QByteArray leaves;
    for (int node = 2; const auto& [model, transform] : instances) {
        const glm::ivec3 offset(transform[3]);
        const QByteArray place = QString("%1 %2 %3").arg(offset.x).arg(offset.y).arg(offset.z).toLatin1();
        group += voxNumbers({node});
        leaves += voxChunk("nTRN", voxNumbers({node, 0, node + 1, -1, 0, 1, 1}) + voxPair("_t", place));
        leaves += voxChunk("nSHP", voxNumbers({node + 1, 0, 1, model, 0}));
        node += 2;
    }
    return voxChunk("nTRN", voxNumbers({0, 0, 1, -1, -1, 1, 0})) + voxChunk("nGRP", group) + leaves +
           voxChunk("LAYR", voxNumbers({0, 0, -1}));
}

} // namespace

QByteArray writeVox(const VoxScene& scene)
{
    QByteArray body;
    for (const auto& [size, voxels] : scene.models)
        body += voxChunk("SIZE", voxNumbers({size.x, size.y, size.z})) +
                voxChunk("XYZI", voxNumbers({voxels.size() / 4}) + voxels);
    body += voxGraph(scene.instances);
    body += voxChunk("RGBA", QByteArray(reinterpret_cast<const char*>(&scene.colors[1]), 4LL * 255) + voxNumbers({0}));
    for (int number = 1; number < 256; ++number) {
        if (const float glow = scene.glows[number]; glow > 0)
            body += voxChunk("MATL", voxNumbers({number, 2}) + voxPair("_type", "_emit") +
                                         voxPair("_emit", QByteArray::number(glow)));
    }
    return "VOX " + voxNumbers({150}) + "MAIN" + voxNumbers({0, body.size()}) + body;
}

} // namespace skerry::city
