#include "editor/pipeline/ImportNotes.h"

namespace skerry {

Result<SettingsFile> ImportNotes::load(const QString& path, const ComponentType& type)
{
    SKERRY_TRY(file, SettingsFile::load(path, type));
    for (const Error& warning : file.warnings())
        warn(warning);
    return std::move(file);
}

std::optional<QString> ImportNotes::use(const AssetPath& asset, const SettingsFile& file, const QString& property)
{
    if (asset.isEmpty() || !m_project)
        return std::nullopt;
    QString path = m_project->sourcePath(asset);
    m_imported.uses.push_back({asset.text(), contentOf(path)});
    if (QFileInfo(path).isFile())
        return path;
    warn(file.errorAt(property, Text::tr("'%1' does not exist. Choose another in the Assets dock.").arg(asset.text())));
    return std::nullopt;
}

void ImportNotes::warn(const Error& error)
{
    m_imported.warnings.push_back(m_project ? m_project->shortened(error) : error);
}

} // namespace skerry
