#include "editor/pipeline/FontImporter.h"

#include "runtime/core/Files.h"

namespace skerry {

namespace {

Result<ImportedAsset> importFont(const ImportRequest& request)
{
    const auto input = inputOf(request.path);
    SKERRY_TRY(file, readFile(request.path, 64 * megabyte));
    const QByteArrayList signatures{QByteArray("\0\1\0\0", 4), "OTTO", "true", "ttcf"};
    if (!signatures.contains(file.left(4)))
        return Error{Text::tr("This is not a TrueType or OpenType font."), request.path};
    return ImportedAsset{{input}, toBytes(file), {}};
}

QJsonObject describeFont(const ImportedAsset& imported)
{
    return {{"bytes", fromBytes<QByteArray>(imported.data).value().size()}};
}

} // namespace

Importer fontImporter()
{
    return {Text::tr("Fonts"), {"ttf", "otf", "ttc"}, importFont, describeFont};
}

} // namespace skerry
