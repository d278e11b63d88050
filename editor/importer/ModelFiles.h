#pragma once

#include "editor/pipeline/ModelProcess.h"

#include <assimp/DefaultIOSystem.h>

namespace skerry {

/// Finds the files that a model names, and notes each one as an input of the import.
class ModelFiles {
public:
    /// Nothing outside the job's boundary is read, unless that is empty.
    explicit ModelFiles(const ModelImportJob& job);

    const QString& modelPath() const { return m_modelPath; }

    /// Takes a name as exporters write them: with %20, backslashes, other letter case, or another machine's folder.
    std::optional<QString> find(const QString& name);

    const std::vector<ImportedAsset::Input>& inputs() const { return m_inputs; }
    const std::vector<QString>& missing() const { return m_missing; }
    void reportMissing(const QString& name);

private:
    std::optional<QString> tryPath(const QString& relative);

    QString m_modelPath;
    QDir m_folder;
    QString m_boundary;
    std::vector<ModelImportJob::Link> m_links;
    std::vector<ImportedAsset::Input> m_inputs;
    std::vector<QString> m_missing;
};

/// Makes Assimp open files through ModelFiles.
class ModelFileSystem : public Assimp::DefaultIOSystem {
public:
    explicit ModelFileSystem(ModelFiles& files) : m_files(files) {}

    bool Exists(const char* name) const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;

private:
    ModelFiles& m_files;
    std::vector<QByteArray> m_mendedFiles;
};

} // namespace skerry
