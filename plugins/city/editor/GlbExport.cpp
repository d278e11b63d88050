#include "plugins/city/editor/VoxelExport.h"
#include "runtime/core/CommandLine.h"

#include <QBuffer>
#include <QDataStream>
#include <QImage>
#include <QJsonDocument>

#include <glm/gtc/type_ptr.hpp>

namespace skerry::city {

namespace {

class GlbWriter {
public:
    void addNode(const VoxelScenery& scenery)
    {
        std::map<uint8_t, std::vector<Quad>> byMaterial;
        std::vector<Quad> quads;
        scenery.grid().forEachChunk(
            [&](glm::ivec3 place, const ChunkHandle&) { meshChunk(scenery.grid(), place, quads); });
        for (const Quad& quad : quads) {
            if (!quad.isPortal())
                byMaterial[materialOf(quad.voxel)].push_back(quad);
        }
        QJsonArray primitives;
        for (const auto& [material, faces] : byMaterial)
            primitives.append(primitiveOf(faces, scenery.substances().all()[material], scenery));
        QJsonArray matrix;
        for (const float number : std::span(glm::value_ptr(scenery.origin().transform), 16))
            matrix.append(number);
        m_roots.append(add("nodes", {{"mesh", add("meshes", {{"primitives", primitives}})}, {"matrix", matrix}}));
    }

    QByteArray finish()
    {
        constexpr int nearestFilter = 9728;
        add("samplers", {{"magFilter", nearestFilter}});
        add("buffers", {{"byteLength", m_data.size()}});
        add("scenes", {{"nodes", m_roots}});
        QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Skerry"}}}, {"scene", 0}};
        for (const auto& [name, list] : m_lists)
            root[name] = list;
        QByteArray json = QJsonDocument(root).toJson(QJsonDocument::Compact);
        json.append(-json.size() & 3, ' ');

        QByteArray file;
        QDataStream stream(&file, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream << quint32{0x46546c67} << quint32{2} << static_cast<quint32>(28 + json.size() + m_data.size())
               << static_cast<quint32>(json.size()) << quint32{0x4e4f534a};
        stream.writeRawData(json.constData(), static_cast<int>(json.size()));
        stream << static_cast<quint32>(m_data.size()) << quint32{0x004e4942};
        return file + m_data;
    }

private:
    qsizetype add(const QString& list, const QJsonObject& item)
    {
        m_lists[list].append(item);
        return m_lists[list].size() - 1;
    }

    qsizetype addView(QByteArrayView bytes)
    {
        const qsizetype view =
            add("bufferViews", {{"buffer", 0}, {"byteOffset", m_data.size()}, {"byteLength", bytes.size()}});
        m_data.append(bytes).append(-bytes.size() & 3, '\0');
        return view;
    }

    template <typename T>
    qsizetype addAccessor(const std::vector<T>& values, const char* type, QJsonObject accessor = {})
    {
        constexpr int unsignedInts = 5125;
        constexpr int floats = 5126;
        accessor["bufferView"] =
            addView({reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))});
        accessor["componentType"] = std::is_integral_v<T> ? unsignedInts : floats;
        accessor["count"] = static_cast<qint64>(values.size());
        accessor["type"] = type;
        return add("accessors", accessor);
    }

    QJsonObject primitiveOf(const std::vector<Quad>& quads, const Substance& substance, const VoxelScenery& scenery)
    {
        const float voxelSize = scenery.origin().style.voxelSize;
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
        std::vector<glm::vec2> uvs;
        std::vector<uint32_t> indices;
        Bounds bounds;
        for (const Quad& quad : quads) {
            const auto first = static_cast<uint32_t>(positions.size());
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
            for (const glm::vec3& corner : cornersOf(quad.bounds(), quad.face)) {
                bounds.add(positions.emplace_back(corner * voxelSize));
                normals.emplace_back(faceNormals[quad.face]);
                uvs.push_back(texturePlaceOf(positions.back(), quad.face) / substance.material.textureSize);
            }
        }
        const QJsonObject attributes{
            {"POSITION", addAccessor(positions, "VEC3", {{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}})},
            {"NORMAL", addAccessor(normals, "VEC3")},
            {"TEXCOORD_0", addAccessor(uvs, "VEC2")}};
        return {{"attributes", attributes},
                {"indices", addAccessor(indices, "SCALAR")},
                {"material", addMaterial(substance, *scenery.substances().material()->texture)}};
    }

    qsizetype addMaterial(const Substance& substance, const Texture& layers)
    {
        const int side = layers.size.x;
        QBuffer png;
        QImage(reinterpret_cast<const uchar*>(layers.pixels.constData()) + 4LL * side * side * substance.layer, side,
               side, QImage::Format_RGBX8888)
            .save(&png, "png");
        const qsizetype image = add("images", {{"bufferView", addView(png.data())}, {"mimeType", "image/png"}});
        const QJsonObject texture{{"index", add("textures", {{"source", image}, {"sampler", 0}})}};
        QJsonArray color = toJson(glm::min(substance.material.color, 1.0F));
        color.append(1);
        return add("materials",
                   {{"name", substance.name},
                    {"pbrMetallicRoughness",
                     QJsonObject{{"baseColorFactor", color}, {"baseColorTexture", texture}, {"metallicFactor", 0}}},
                    {"emissiveFactor", toJson(glm::min(substance.meanColor * substance.material.glow, 1.0F))}});
    }

    std::map<QString, QJsonArray> m_lists;
    QJsonArray m_roots;
    QByteArray m_data;
};

} // namespace

QByteArray exportGlb(const std::vector<VoxelScenery::Handle>& sceneries)
{
    GlbWriter writer;
    for (const VoxelScenery::Handle& scenery : sceneries)
        writer.addNode(*scenery);
    return writer.finish();
}

} // namespace skerry::city
