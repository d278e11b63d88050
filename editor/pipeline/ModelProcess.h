#pragma once

#include "runtime/core/Progress.h"
#include "runtime/scene/AssetStore.h"

namespace skerry {

/// What skerry-importer reads from its standard input.
struct ModelImportJob {
    /// An image to read in place of the one that the model names.
    struct Link {
        QString name;
        QString path;

        void fields(auto& archive) { archive(name, path); }
    };

    QString path;
    QString boundary; ///< As in ImportRequest.
    glm::mat4 correction{1};
    bool keepsRig = false; ///< Even with no clips of its own.
    std::vector<Link> links{};

    void fields(auto& archive) { archive(path, boundary, correction, keepsRig, links); }
};

/// What it writes to its standard output.
struct ModelImportReply {
    ImportedAsset asset;
    Error error; ///< No message means success.

    void fields(auto& archive) { archive(asset, error); }
};

QString modelImporterProgram();

/// Reads a model in a child process, so that a crash or a hang costs one error.
Result<ImportedAsset> runModelImport(const ModelImportJob& job, const Progress& progress,
                                     const QString& program = modelImporterProgram());

} // namespace skerry
