#pragma once

#include "runtime/core/Hash.h"
#include "runtime/core/Name.h"
#include "runtime/core/Result.h"

#include <functional>
#include <memory>

namespace skerry {

struct ComponentType;

struct AssetReference {
    QString kind;
    AssetPath path;

    bool operator==(const AssetReference&) const = default;
    bool operator<(const AssetReference& other) const
    {
        return std::tie(kind, path) < std::tie(other.kind, other.path);
    }
};

/// Imported data, ready to use. Once loaded it never changes, and all its users share it.
class Asset {
public:
    virtual ~Asset() = default;

    Hash hash{};                       ///< Of the imported data.
    std::vector<QString> missing;      ///< Files that it names and does without.
    std::vector<Error> warnings;       ///< What else is amiss in its files.
    std::vector<AssetReference> names; ///< Other assets that are loaded with it.
};

/// How one kind of asset is read from the cache. The editor has an Importer of the same name that writes it.
struct AssetKind {
    QString name;
    int version = 1; ///< Raise it when the importer's output changes.
    std::function<std::shared_ptr<Asset>(const QByteArray&)> decode;

    const ComponentType* table = nullptr; ///< For a TableAsset, which needs no importer of its own.
    QString label{};
};

/// For an asset class with `kind`, `version`, and a constructor from its `Data`.
template <typename T>
AssetKind assetKindOf()
{
    return {T::kind, T::version, [](const QByteArray& bytes) -> std::shared_ptr<Asset> {
                auto data = fromBytes<typename T::Data>(bytes);
                return data ? std::make_shared<T>(std::move(*data)) : nullptr;
            }};
}

} // namespace skerry
