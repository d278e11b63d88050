#include "editor/pipeline/TableImporter.h"

#include "editor/pipeline/ImportNotes.h"
#include "runtime/scene/FieldsYaml.h"

namespace skerry {

Importer tableImporter(const AssetKind& kind)
{
    const auto import = [&type = *kind.table](const ImportRequest& request) -> Result<ImportedAsset> {
        ImportedAsset imported{{inputOf(request.path)}, {}, {}};
        SKERRY_TRY(file, ImportNotes(request.project, imported).load(request.path, type));
        imported.data = writeFields(file.fields(), type);
        return imported;
    };
    return {kind.label, {kind.name + ".yaml"}, import, [](const ImportedAsset&) { return QJsonObject(); }};
}

} // namespace skerry
