#pragma once

#include <QHashFunctions>
#include <QString>

#include <utility>

namespace skerry {

/// Text that names one kind of thing, and cannot be mixed up with the name of another.
template <typename Tag>
class Name {
public:
    Name() = default;
    explicit Name(QString text) : m_text(std::move(text)) {}

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }

    bool operator==(const Name&) const = default;
    bool operator<(const Name& other) const { return m_text < other.m_text; }
    friend size_t qHash(const Name& name, size_t seed = 0) { return qHash(name.m_text, seed); }

    void fields(auto& archive) { archive(m_text); }

private:
    QString m_text;
};

/// The key of an entity in its level: any unique text.
using EntityId = Name<struct EntityIdTag>;

/// A file, relative to the project and with forward slashes. Paths under `kit/` name the starter kit.
using AssetPath = Name<struct AssetPathTag>;

} // namespace skerry
