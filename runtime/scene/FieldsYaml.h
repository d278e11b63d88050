#pragma once

#include "runtime/core/Property.h"
#include "runtime/scene/Problem.h"
#include "runtime/scene/YamlWriter.h"

namespace skerry {

/// The version in the `format` key of the files that this build writes.
inline constexpr int currentFormat = 1;

/// The code of the warning about a key that this build does not know. Its subject is the key.
inline constexpr auto unknownKeyCode = "unknown_key";

/// Turns the entries of one file into property values, and gathers warnings on the way.
class FieldReader {
public:
    explicit FieldReader(QString file) : m_file(std::move(file)) {}

    Status checkFormat(const YamlNode& root) const;

    /// Reads every entry of a map as a property of `type`.
    Result<Fields> readAll(const YamlNode& map, const ComponentType& type, const EntityId& owner = {});

    /// Reads one entry. A key that is neither a property nor one of `otherKeys` is kept as it is, with a warning.
    Status read(const YamlNode& entry, const ComponentType& type, Fields& fields, const EntityId& owner,
                const QStringList& otherKeys = {});

    /// An entry with no value counts as an empty map.
    Status expectMap(const YamlNode& node) const;

    Error errorAt(const YamlNode& node, const QString& message) const { return {message, m_file, node.line}; }
    const Problems& warnings() const { return m_warnings; }

private:
    Result<Value> readValue(const YamlNode& node, const Property& property, const EntityId& owner);

    QString m_file;
    Problems m_warnings;
};

/// The set properties in the table's order, then any unknown keys.
std::vector<YamlEntry> toYamlEntries(const Fields& fields, const ComponentType& type);

/// Fields as a small document of their own, and back.
QByteArray writeFields(const Fields& fields, const ComponentType& type);
Result<Fields> parseFields(const QByteArray& text, const ComponentType& type);

/// One line of YAML. `rowType` orders the keys in the items of a list.
QString valueText(const Value& value, const ComponentType* rowType = nullptr);

} // namespace skerry
