#include "runtime/scene/AssetStore.h"

#include "runtime/core/Files.h"
#include "runtime/draw/BakedLight.h"
#include "runtime/scene/CacheFile.h"
#include "runtime/scene/Prefabs.h"

namespace skerry {

Hash contentOf(const QString& path)
{
    const auto bytes = readFile(path);
    return bytes ? hashBytes(*bytes) : Hash::None;
}

ImportedAsset::Input inputOf(const QString& path)
{
    return {QFileInfo(path).fileName(), contentOf(path)};
}

AssetStore::AssetStore(Project project, QMap<QString, AssetKind> kinds)
    : m_project(std::move(project)), m_kinds(std::move(kinds)), m_light(std::make_shared<LightSlot>())
{}

QString AssetStore::cacheName(const AssetReference& asset) const
{
    return asset.kind + '/' + toHex(hashOf(asset.path, m_kinds.value(asset.kind).version));
}

std::optional<ImportedAsset> AssetStore::readFresh(const AssetReference& asset) const
{
    auto imported = readCached<ImportedAsset>(m_project.cachePath(cacheName(asset)));
    if (imported && !isFresh(asset.path, *imported))
        return std::nullopt;
    return imported;
}

bool AssetStore::isFresh(const AssetPath& path, const ImportedAsset& imported) const
{
    const QDir folder = QFileInfo(m_project.sourcePath(path)).dir();
    const auto isUnchanged = [&](const ImportedAsset::Input& input) {
        return contentOf(folder.filePath(input.path)) == input.content;
    };
    const auto isUnchangedAsset = [&](const ImportedAsset::Input& used) {
        return contentOf(m_project.sourcePath(AssetPath(used.path))) == used.content;
    };
    return std::ranges::all_of(imported.inputs, isUnchanged) && std::ranges::all_of(imported.uses, isUnchangedAsset);
}

Status AssetStore::add(const AssetReference& asset, const ImportedAsset& imported)
{
    const Hash hash = hashBytes(imported.data);
    // Keeping the loaded object keeps its copy on the GPU too.
    if (const auto same = find(asset);
        same && same->hash == hash && same->missing == imported.missing && same->warnings == imported.warnings)
        return {};
    const std::shared_ptr<Asset> decoded = m_kinds.value(asset.kind).decode(imported.data);
    if (!decoded)
        return Error{Text::tr("The cached import cannot be read. Delete the project's .cache folder."),
                     asset.path.text()};
    decoded->hash = hash;
    decoded->missing = imported.missing;
    decoded->warnings = imported.warnings;
    const std::scoped_lock lock(m_mutex);
    m_failed.erase(asset);
    m_loaded.insert(asset, decoded);
    ++m_generation;
    return {};
}

void AssetStore::remove(const AssetReference& asset)
{
    const std::scoped_lock lock(m_mutex);
    m_loaded.remove(asset);
    if (m_failed.insert(asset).second)
        ++m_generation;
}

bool AssetStore::hasFailed(const AssetReference& asset) const
{
    const std::scoped_lock lock(m_mutex);
    return m_failed.contains(asset);
}

QList<AssetReference> AssetStore::loaded() const
{
    const std::scoped_lock lock(m_mutex);
    return m_loaded.keys();
}

std::shared_ptr<const Asset> AssetStore::find(const AssetReference& asset) const
{
    const std::scoped_lock lock(m_mutex);
    return m_loaded.value(asset);
}

QMap<AssetReference, AssetUse> assetsUsedBy(const Level& level, const ComponentCatalog& catalog)
{
    QMap<AssetReference, AssetUse> uses;
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        for (const auto& [name, fields] : entity.components.asKeyValueRange()) {
            // A prefab is read with its level, and is never imported.
            if (name == typeOf<PrefabLink>().name)
                continue;
            const ComponentType& type = *catalog.value(name);
            visitAssets(type, fields, [&, &user = id](const AssetReference& asset, const Property& property) {
                if (!uses.contains(asset))
                    uses.insert(asset, {user, type.name, property.name});
            });
        }
    }
    return uses;
}

} // namespace skerry
