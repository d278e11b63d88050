#include "resources/kit/GlbBuffer.h"

#include <QJsonDocument>

#include <bit>

namespace skerry::kit {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF is little-endian, and values are copied as they are");

QByteArray glbWord(qsizetype value)
{
    const auto word = static_cast<std::uint32_t>(value);
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

} // namespace

int appendIndexed(QJsonArray& array, const QJsonObject& element)
{
    array.append(element);
    return static_cast<int>(array.size()) - 1;
}

void GlbBuffer::setBounds(int accessor, const QJsonArray& min, const QJsonArray& max)
{
    QJsonObject bounded = m_accessors[accessor].toObject();
    bounded["min"] = min;
    bounded["max"] = max;
    m_accessors[accessor] = bounded;
}

QByteArray GlbBuffer::pack(QJsonObject document) const
{
    document["asset"] = QJsonObject{{"version", "2.0"}, {"generator", "skerry-kit"}};
    document["buffers"] = QJsonArray{QJsonObject{{"byteLength", m_bytes.size()}}};
    document["bufferViews"] = m_views;
    document["accessors"] = m_accessors;

    QByteArray json = QJsonDocument(document).toJson(QJsonDocument::Compact);
    json.append((4 - json.size() % 4) % 4, ' ');
    const QByteArray chunks =
        glbWord(json.size()) + "JSON" + json + glbWord(m_bytes.size()) + QByteArray("BIN\0", 4) + m_bytes;
    constexpr int headerSize = 12;
    return "glTF" + glbWord(2) + glbWord(headerSize + chunks.size()) + chunks;
}

int GlbBuffer::addView(QByteArrayView bytes, Target target)
{
    QJsonObject view{{"buffer", 0}, {"byteOffset", m_bytes.size()}, {"byteLength", bytes.size()}};
    if (target != Target::None)
        view["target"] = static_cast<int>(target);
    m_bytes.append(bytes);
    return appendIndexed(m_views, view);
}

} // namespace skerry::kit
