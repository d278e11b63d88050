#pragma once

#include "editor/document/Workbench.h"
#include "editor/pipeline/AssetListing.h"
#include "editor/pipeline/AssetPreview.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace skerry {

/// Dragged from the browser: an asset's path, in UTF-8.
inline constexpr auto assetMimeType = "application/x-skerry-asset";

/// Empty if the data holds none.
AssetPath draggedAsset(const QMimeData& data);

/// The local files among the data's URLs.
QStringList draggedFiles(const QMimeData& data);

/// Every asset of a project and of the starter kit, for the browser and the pickers to share. A preview is made in the
/// background when a view first asks for its picture.
class AssetList : public QAbstractListModel {
    Q_OBJECT

public:
    struct Item {
        AssetReference asset; ///< Its kind goes by suffix.
        std::optional<AssetPreview> preview{};
        QPixmap picture{};
        QString failure{};
        mutable bool isRequested = false;

        const QString& kind() const { return preview ? preview->kind : asset.kind; }
        QJsonObject description() const;
        QString iconName() const;

        /// Its measures in one line, or why it cannot be read.
        QString summary() const;
    };

    /// The workbench's list, which is made on first use and goes with it.
    static AssetList& of(const Workbench& bench);
    ~AssetList() override;

    /// Lists the files again, and has the previews that are on show checked against them.
    void refresh();

    const Item& at(int row) const { return m_items.at(row); }
    QModelIndex find(const AssetPath& path) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {assetMimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

Q_SIGNALS:
    void renameWanted(const skerry::AssetPath& asset, const QString& name);

    /// From the background. With a failure, the preview is empty.
    void previewMade(const skerry::AssetPath& path, const skerry::AssetPreview& preview, const QString& failure) const;

private:
    explicit AssetList(const Workbench& bench);

    void requestPreview(const Item& item) const;
    void takePreview(const AssetPath& path, const AssetPreview& preview, const QString& failure);

    std::shared_ptr<const AssetStore> m_store;
    const EditorRegistry& m_registry;
    std::vector<Item> m_items;
    Progress m_progress;
    mutable QThreadPool m_thread; ///< Apart from the workbench's jobs, so that Play never waits for a picture.
};

} // namespace skerry
