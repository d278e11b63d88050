#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/scene/Asset.h"

namespace skerry {

/// An asset that is the properties of one table, kept as `NAME.KIND.yaml`, where the kind is the table's name.
template <typename T>
class TableAsset : public Asset {
public:
    static constexpr auto kind = T::kind;

    Fields fields; ///< Those that its file sets.
    T value;
};

/// Reads what the importer wrote, and notes in `asset` which other assets it names.
std::optional<Fields> decodeTable(const QByteArray& bytes, const ComponentType& type, Asset& asset);

/// Every asset that a table's properties name, defaults included.
void visitAssets(const ComponentType& type, const Fields& fields,
                 const std::function<void(const AssetReference&, const Property&)>& visit);

/// `T` has a `kind` and a `table()`. `label` names several of them.
template <typename T>
AssetKind tableAssetKind(const QString& label)
{
    const auto decode = [](const QByteArray& bytes) -> std::shared_ptr<Asset> {
        auto asset = std::make_shared<TableAsset<T>>();
        const auto fields = decodeTable(bytes, typeOf<T>(), *asset);
        if (!fields)
            return nullptr;
        asset->fields = *fields;
        asset->value = tableOf<T>().read(*fields);
        return asset;
    };
    return {T::kind, 1, decode, &typeOf<T>(), label};
}

} // namespace skerry
