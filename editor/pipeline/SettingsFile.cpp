#include "editor/pipeline/SettingsFile.h"

#include "runtime/core/Files.h"
#include "runtime/scene/FieldsYaml.h"

#include <QFileInfo>

namespace skerry {

Result<SettingsFile> SettingsFile::load(const QString& path, const ComponentType& type)
{
    SettingsFile file;
    file.m_path = path;
    file.m_type = &type;
    if (!QFileInfo::exists(path))
        return file;

    SKERRY_TRY(bytes, readFile(path, megabyte));
    SKERRY_TRY(root, parseYaml(bytes, path));
    FieldReader reader(path);
    SKERRY_CHECK(reader.checkFormat(root));
    YamlNode properties = root;
    std::erase_if(properties.children, [](const YamlNode& entry) { return entry.key == "format"; });
    SKERRY_TRY(fields, reader.readAll(properties, type));
    file.m_fields = fields;
    file.m_source = {bytes, std::move(root)};
    for (const Problem& warning : reader.warnings())
        file.m_warnings.push_back(warning.error);
    return file;
}

std::optional<QByteArray> SettingsFile::bytes() const
{
    return m_source ? std::optional(m_source->bytes) : std::nullopt;
}

QByteArray SettingsFile::textWith(const Fields& fields) const
{
    return m_source ? patchYaml(*m_source, toYaml(m_fields), toYaml(fields)) : writeYaml(toYaml(fields));
}

Error SettingsFile::errorAt(const QString& property, const QString& message) const
{
    const YamlNode* entry = m_source ? m_source->root.find(property) : nullptr;
    return {message, m_path, entry ? entry->line : 0};
}

YamlEntry SettingsFile::toYaml(const Fields& fields) const
{
    std::vector<YamlEntry> entries{{"format", QString::number(currentFormat)}};
    std::ranges::copy(toYamlEntries(fields, *m_type), std::back_inserter(entries));
    return {{}, {}, entries, true};
}

} // namespace skerry
