#include "runtime/scene/TableAsset.h"

#include "runtime/scene/FieldsYaml.h"

namespace skerry {

std::optional<Fields> decodeTable(const QByteArray& bytes, const ComponentType& type, Asset& asset)
{
    const auto fields = parseFields(bytes, type);
    if (!fields)
        return std::nullopt;
    visitAssets(type, *fields, [&](const AssetReference& named, const Property&) { asset.names.push_back(named); });
    return *fields;
}

void visitAssets(const ComponentType& type, const Fields& fields,
                 const std::function<void(const AssetReference&, const Property&)>& visit)
{
    Fields values = type.complete(fields);
    type.visitTexts(values, PropertyKind::Asset, [&](const Property& property, const QString& path) {
        if (!path.isEmpty())
            visit({property.assetKind, AssetPath(path)}, property);
    });
}

} // namespace skerry
