#pragma once

#include "runtime/core/Property.h"
#include "runtime/scene/YamlWriter.h"

namespace skerry {

/// A small YAML file whose keys are the properties of one table: a material, or a model's import settings.
class SettingsFile {
public:
    /// A file that does not exist has every default.
    static Result<SettingsFile> load(const QString& path, const ComponentType& type);

    const Fields& fields() const { return m_fields; }
    const std::vector<Error>& warnings() const { return m_warnings; }

    /// Nothing if the file does not exist.
    std::optional<QByteArray> bytes() const;

    /// The text that says `fields` instead. Only the lines that differ change, and comments stay.
    QByteArray textWith(const Fields& fields) const;

    Error errorAt(const QString& property, const QString& message) const;

private:
    YamlEntry toYaml(const Fields& fields) const;

    QString m_path;
    const ComponentType* m_type = nullptr;
    std::optional<YamlSource> m_source;
    Fields m_fields;
    std::vector<Error> m_warnings;
};

} // namespace skerry
