#include "tests/support/AssetFixtures.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

namespace skerry {

namespace {

QByteArray triangleBuffer()
{
    return toBytes(std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 2, 0}, std::array<float, 6>{0, 0, 1, 0, 0, 1},
                   std::array<float, 2>{0, 1}, std::array<float, 6>{0, 0, 0, 0, 3, 0},
                   std::array<float, 9>{1, 0, 0, 0, 1, 0, 0, 0, 1}, std::array<uint16_t, 12>{},
                   std::array<float, 12>{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, glm::mat4(1));
}

QJsonObject triangleJson()
{
    return QJsonDocument::fromJson(R"({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "body", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"name": "skin"}], "bufferViews": [{"buffer": 0, "byteLength": 264}],
        "buffers": [{"byteLength": 264}],
        "accessors": [
            {"bufferView": 0, "byteOffset": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
            {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 92, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 128, "componentType": 5123, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 152, "componentType": 5126, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 200, "componentType": 5126, "count": 1, "type": "MAT4"}]})")
        .object();
}

} // namespace

QByteArray imageFile(QColor color, const char* format)
{
    QImage image(4, 4, QImage::Format_ARGB32);
    image.fill(color);
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

QByteArray triangleGltf(const QByteArray& changes)
{
    QJsonObject json = triangleJson();
    const QString uri = "data:application/octet-stream;base64," + QString::fromLatin1(triangleBuffer().toBase64());
    json["buffers"] = QJsonArray{QJsonObject{{"byteLength", 264}, {"uri", uri}}};
    const QJsonDocument given = QJsonDocument::fromJson(changes);
    if (!given.isObject())
        throw std::runtime_error("The fixture's changes are not JSON");
    for (const QString& key : given.object().keys())
        json[key] = given[key];
    return QJsonDocument(json).toJson();
}

QByteArray triangleGlb()
{
    QByteArray json = QJsonDocument(triangleJson()).toJson(QJsonDocument::Compact);
    json.append(-json.size() & 3, ' ');
    const auto chunk = [](const char* type, const QByteArray& bytes) -> QByteArray {
        return toBytes(static_cast<uint32_t>(bytes.size())) + QByteArray(type, 4) + bytes;
    };
    const QByteArray chunks = chunk("JSON", json) + chunk("BIN", triangleBuffer());
    return "glTF" + toBytes(uint32_t{2}, static_cast<uint32_t>(chunks.size() + 12)) + chunks;
}

void writeTwoSlotModel(const TestProject& project)
{
    project.write("assets/mat.obj", "mtllib mat.mtl\nv 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nv 2 0 1\nv 2 0 0\n"
                                    "usemtl left\nf 1 2 3 4\nusemtl right\nf 4 3 5 6\n");
    project.write("assets/mat.mtl", "newmtl left\nKd 1 0 0\nnewmtl right\nmap_Kd wood.png\n");
    project.write("assets/wood.png", imageFile(Qt::darkYellow));
}

QByteArray gridObj(int side)
{
    QString text;
    const int row = side + 1;
    for (int i = 0; i < row * row; ++i)
        text += QString("v %1 %2 %3\n").arg(i % row).arg(i % 7 * 0.05).arg(i / row);
    for (int cell = 0; cell < side * side; ++cell) {
        const int first = cell / side * row + cell % side + 1;
        text += QString("f %1 %2 %3 %4\n").arg(first).arg(first + row).arg(first + row + 1).arg(first + 1);
    }
    return text.toUtf8();
}

TestAssets::TestAssets(const TestProject& project)
    : store(must(Project::open(project.folder())), testRegistry().runtime.assetKinds)
{}

Result<std::vector<AddedAsset>> TestAssets::import(const QStringList& files, KindBy kindBy)
{
    return importFiles(files, store, testRegistry(), progress, kindBy);
}

Status TestAssets::tryLoad(const QString& kind, const QString& path)
{
    return loadAsset({kind, AssetPath(path)}, store, testRegistry(), progress);
}

QColor textureColorOf(const Material& material)
{
    if (!material.texture)
        return {};
    const auto byte = [&](int i) { return static_cast<uint8_t>(material.texture->pixels.at(i)); };
    return {byte(0), byte(1), byte(2), byte(3)};
}

} // namespace skerry
