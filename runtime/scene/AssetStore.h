#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Project.h"
#include "runtime/scene/TableAsset.h"

#include <mutex>
#include <set>

namespace skerry {

class LightSlot;

/// An import as it is cached, with the content of every file that went into it.
struct ImportedAsset {
    struct Input {
        QString path;   ///< Relative to the folder of the asset's own file.
        Hash content{}; ///< None for a file that was looked for and missing.

        void fields(auto& archive) { archive(path, content); }
    };

    std::vector<Input> inputs; ///< An export has none: it holds no sources, and cannot go stale.
    QByteArray data;
    std::vector<QString> missing;
    std::vector<Input> uses{}; ///< Other assets' files that went into it. These paths are asset paths.
    std::vector<Error> warnings{};

    void fields(auto& archive) { archive(inputs, data, missing, uses, warnings); }
};

Hash contentOf(const QString& path);

/// The asset's own file as an input. Take it before reading the file, so that a change meanwhile counts as stale.
ImportedAsset::Input inputOf(const QString& path);

/// The loaded assets of a project. It reads the cache and never imports. Any thread may use it.
class AssetStore {
public:
    AssetStore(Project project, QMap<QString, AssetKind> kinds);

    const Project& project() const { return m_project; }

    /// Relative to the project's cache.
    QString cacheName(const AssetReference& asset) const;

    /// Nothing if the cached import is missing, damaged, or made from other content than the files have now.
    std::optional<ImportedAsset> readFresh(const AssetReference& asset) const;

    /// Whether every file that went into an import still has the same content.
    bool isFresh(const AssetPath& path, const ImportedAsset& imported) const;

    Status add(const AssetReference& asset, const ImportedAsset& imported);

    /// Unloads an asset whose file is missing or broken. It counts as failed until it is added again.
    void remove(const AssetReference& asset);
    bool hasFailed(const AssetReference& asset) const;

    QList<AssetReference> loaded() const;

    /// Rises whenever an asset is loaded, replaced or removed.
    int generation() const { return m_generation; }

    /// Null if it is not loaded.
    std::shared_ptr<const Asset> find(const AssetReference& asset) const;

    template <typename T>
    std::shared_ptr<const T> find(const AssetPath& path) const
    {
        return std::static_pointer_cast<const T>(find({T::kind, path}));
    }

    /// The properties of a TableAsset. Null if it is not loaded.
    template <typename T>
    std::shared_ptr<const T> findTable(const AssetPath& path) const
    {
        const auto asset = find<TableAsset<T>>(path);
        return asset ? std::shared_ptr<const T>(asset, &asset->value) : nullptr;
    }

    /// The baked light of the level that the assets are loaded for.
    LightSlot& light() const { return *m_light; }

    /// Null for a kind that is no TableAsset.
    const ComponentType* tableOfKind(const QString& kind) const { return m_kinds.value(kind).table; }

private:
    Project m_project;
    QMap<QString, AssetKind> m_kinds;
    std::shared_ptr<LightSlot> m_light;
    std::atomic<int> m_generation = 0;
    mutable std::mutex m_mutex;
    QMap<AssetReference, std::shared_ptr<const Asset>> m_loaded;
    std::set<AssetReference> m_failed;
};

/// Where a level names an asset.
struct AssetUse {
    EntityId entity;
    QString component;
    QString property;
    AssetPath through{}; ///< The asset that names it, if that place does not.
};

/// Every asset that a level names, defaults included, with the first place that needs it.
QMap<AssetReference, AssetUse> assetsUsedBy(const Level& level, const ComponentCatalog& catalog);

} // namespace skerry
