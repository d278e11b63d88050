#pragma once

#include "editor/document/Workbench.h"

namespace skerry {

/// Gets a preview the assets that it shows, whether or not the level uses them, and without making it wait.
class AssetFetcher {
public:
    /// `arrived` is called on the main thread whenever a load has ended, well or badly.
    AssetFetcher(const Workbench& bench, std::function<void()> arrived);

    /// Null until it has arrived, and for an empty path.
    template <typename T>
    std::shared_ptr<const T> fetch(const AssetPath& path)
    {
        return std::static_pointer_cast<const T>(fetch({T::kind, path}));
    }

    /// Why an asset is not there, for the designer to read.
    QString statusOf(const AssetReference& asset) const { return m_statuses.value(asset); }

private:
    std::shared_ptr<const Asset> fetch(const AssetReference& asset);

    const EditorRegistry& m_registry;
    std::shared_ptr<AssetStore> m_levelAssets;
    std::shared_ptr<AssetStore> m_ownAssets; ///< Apart, since a change to the level's has it staged again.
    std::function<void()> m_arrived;
    QMap<AssetReference, QString> m_statuses;
    JobQueue m_jobs;
};

} // namespace skerry
