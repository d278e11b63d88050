#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry {

/// What skerry-importer writes to its standard output.
struct ModelImportReply {
    ImportedAsset asset;
    Error error; ///< No message means success.

    void fields(auto& archive) { archive(asset, error); }
};

Importer modelImporter();

} // namespace skerry
