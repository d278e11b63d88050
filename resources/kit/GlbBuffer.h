#pragma once

#include "resources/kit/Math.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>

#include <cstdint>
#include <vector>

namespace skerry::kit {

template <typename Vector>
QJsonArray toJson(const Vector& vector)
{
    QJsonArray array;
    for (int index = 0; index < Vector::length(); ++index)
        array.append(vector[index]);
    return array;
}

// Returns the index by which glTF refers to the new element.
int appendIndexed(QJsonArray& array, const QJsonObject& element);

// The binary half of a GLB file, with the accessors that describe it.
class GlbBuffer {
public:
    // The numbers are glTF's.
    enum class Component : std::uint16_t { Byte = 5121, Index = 5125, Float = 5126 };
    enum class Target : std::uint16_t { None = 0, Vertices = 34962, Indices = 34963 };

    // Returns the new accessor. An element must be a multiple of four bytes, which keeps every view aligned.
    template <typename Element>
    int add(const std::vector<Element>& elements, const char* type, Target target = Target::None,
            Component component = Component::Float)
    {
        static_assert(sizeof(Element) % 4 == 0);
        const auto count = static_cast<qsizetype>(elements.size());
        const QByteArrayView bytes(reinterpret_cast<const char*>(elements.data()), count * qsizetype{sizeof(Element)});
        return appendIndexed(m_accessors, {{"bufferView", addView(bytes, target)},
                                           {"componentType", static_cast<int>(component)},
                                           {"count", count},
                                           {"type", type}});
    }

    // glTF demands bounds for positions and key times.
    void setBounds(int accessor, const QJsonArray& min, const QJsonArray& max);
    // The whole file, with `document` as the rest of its JSON.
    QByteArray pack(QJsonObject document) const;

private:
    int addView(QByteArrayView bytes, Target target);

    QByteArray m_bytes;
    QJsonArray m_views;
    QJsonArray m_accessors;
};

} // namespace skerry::kit
