#pragma once

#include "editor/pipeline/Importer.h"
#include "editor/pipeline/SettingsFile.h"

namespace skerry {

/// Follows the references from a settings file to other assets, and notes in the import what it used and what failed.
class ImportNotes {
public:
    ImportNotes(const Project* project, ImportedAsset& imported) : m_project(project), m_imported(imported) {}

    /// Reads a settings file, and keeps its warnings.
    Result<SettingsFile> load(const QString& path, const ComponentType& type);

    /// The file of an asset that `property` names. If it does not exist, that is a warning.
    std::optional<QString> use(const AssetPath& asset, const SettingsFile& file, const QString& property);

    void warn(const Error& error);

private:
    const Project* m_project;
    ImportedAsset& m_imported;
};

} // namespace skerry
