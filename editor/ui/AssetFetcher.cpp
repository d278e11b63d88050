#include "editor/ui/AssetFetcher.h"

namespace skerry {

AssetFetcher::AssetFetcher(const Workbench& bench, std::function<void()> arrived)
    : m_registry(bench.registry()), m_levelAssets(bench.assets()),
      m_ownAssets(std::make_shared<AssetStore>(bench.project(), m_registry.runtime.assetKinds)),
      m_arrived(std::move(arrived))
{}

std::shared_ptr<const Asset> AssetFetcher::fetch(const AssetReference& asset)
{
    if (auto used = m_levelAssets->find(asset))
        return used;
    if (!asset.path.isEmpty() && !m_statuses.contains(asset)) {
        m_statuses[asset] = Text::tr("Loading…");
        m_jobs.submit([asset, store = m_ownAssets, &registry = m_registry](
                          Progress& progress) { return loadAsset(asset, *store, registry, progress); },
                      [this, asset](const Status& status) {
                          m_statuses[asset] = status ? QString() : status.error().message;
                          m_arrived();
                      });
    }
    return m_ownAssets->find(asset);
}

} // namespace skerry
