#include "editor/ui/AssetList.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>
#include <QUrl>

namespace skerry {

namespace {

QString measuresOf(const QJsonValue& numbers)
{
    QStringList texts;
    for (const auto& number : numbers.toArray())
        texts.append(QString::number(std::round(number.toDouble() * 100) / 100));
    return texts.join(" × ");
}

} // namespace

AssetPath draggedAsset(const QMimeData& data)
{
    return AssetPath(QString::fromUtf8(data.data(assetMimeType)));
}

QStringList draggedFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    return files;
}

QJsonObject AssetList::Item::description() const
{
    return preview ? QJsonDocument::fromJson(preview->description).object() : QJsonObject();
}

QString AssetList::Item::iconName() const
{
    if (!failure.isEmpty())
        return "error";
    return picture.isNull() && description().contains("clips") ? "clip" : kind();
}

QString AssetList::Item::summary() const
{
    if (!failure.isEmpty())
        return failure;
    const QJsonObject facts = description();
    QStringList parts{labelOf(kind())};
    if (const int triangles = facts["triangles"].toInt())
        parts << Text::tr("%L1 triangles").arg(triangles) << Text::tr("%1 m").arg(measuresOf(facts["size"]));
    if (const qsizetype clips = facts["clips"].toArray().size())
        parts << Text::tr("clips: %1").arg(clips);
    for (const char* grid : {"pixels", "samples", "cells"}) {
        if (facts.contains(grid))
            parts << measuresOf(facts[grid]);
    }
    if (facts.contains("seconds"))
        parts << Text::tr("%1 s").arg(facts["seconds"].toDouble(), 0, 'f', 1);
    for (const auto& missing : facts["missing"].toArray())
        parts << Text::tr("%1 is missing").arg(missing.toString());
    return parts.join("  ·  ");
}

AssetList& AssetList::of(const Workbench& bench)
{
    auto* list = bench.findChild<AssetList*>({}, Qt::FindDirectChildrenOnly);
    if (!list) {
        list = new AssetList(bench);
        list->setParent(const_cast<Workbench*>(&bench));
        list->refresh();
    }
    return *list;
}

AssetList::AssetList(const Workbench& bench) : m_store(bench.assets()), m_registry(bench.registry())
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowestPriority);
    connect(this, &AssetList::previewMade, this, &AssetList::takePreview, Qt::QueuedConnection);
}

AssetList::~AssetList()
{
    m_progress.cancel();
    m_thread.clear();
    m_thread.waitForDone();
}

void AssetList::refresh()
{
    // Row by row, so that views keep their selection and their place.
    const std::vector<AssetReference> listed = listAssets(m_store->project(), m_registry);
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (std::ranges::binary_search(listed, at(row).asset.path, isListedBefore, &AssetReference::path))
            continue;
        beginRemoveRows({}, row, row);
        m_items.erase(m_items.begin() + row);
        endRemoveRows();
    }
    for (int row = 0; row < std::ssize(listed); ++row) {
        if (row < rowCount() && at(row).asset == listed[row])
            continue;
        beginInsertRows({}, row, row);
        m_items.insert(m_items.begin() + row, {listed[row]});
        endInsertRows();
    }
    m_thread.clear();
    for (const Item& item : m_items)
        item.isRequested = false;
    if (!m_items.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
}

QModelIndex AssetList::find(const AssetPath& path) const
{
    const auto found =
        std::ranges::lower_bound(m_items, path, isListedBefore, [](const Item& item) { return item.asset.path; });
    return found == m_items.end() || found->asset.path != path ? QModelIndex()
                                                               : index(static_cast<int>(found - m_items.begin()));
}

int AssetList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

QVariant AssetList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Item& item = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return assetName(item.asset.path);
    case Qt::ToolTipRole:
        return QString(item.asset.path.text() + '\n' + item.summary());
    case Qt::DecorationRole:
        requestPreview(item);
        return item.picture;
    default:
        return {};
    }
}

bool AssetList::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::EditRole && value != data(index, role))
        Q_EMIT renameWanted(at(index.row()).asset.path, value.toString());
    return false;
}

Qt::ItemFlags AssetList::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return (QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled)
        .setFlag(Qt::ItemIsEditable, !isInStarterKit(at(index.row()).asset.path));
}

QMimeData* AssetList::mimeData(const QModelIndexList& indexes) const
{
    auto* dragged = new QMimeData;
    dragged->setData(assetMimeType, at(indexes.first().row()).asset.path.text().toUtf8());
    return dragged;
}

void AssetList::requestPreview(const Item& item) const
{
    if (std::exchange(item.isRequested, true))
        return;
    m_thread.start([this, asset = item.asset] {
        if (const auto preview = previewOf(asset, *m_store, m_registry, m_progress))
            Q_EMIT previewMade(asset.path, *preview, {});
        else
            Q_EMIT previewMade(asset.path, {}, m_store->project().shortened(preview.error()).toString());
    });
}

void AssetList::takePreview(const AssetPath& path, const AssetPreview& preview, const QString& failure)
{
    const QModelIndex found = find(path);
    if (!found.isValid() || at(found.row()).preview == preview)
        return;
    Item& item = m_items[found.row()];
    item.preview = failure.isEmpty() ? std::optional(preview) : std::nullopt;
    item.failure = failure;
    item.picture = QPixmap::fromImage(QImage::fromData(preview.picture));
    Q_EMIT dataChanged(found, found);
}

} // namespace skerry
