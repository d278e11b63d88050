#pragma once

#include "editor/document/Document.h"

#include <QAbstractItemModel>

namespace skerry {

/// A level's hierarchy, sorted by name. Renaming, hiding, locking and dropping go to the document as edits.
class OutlinerModel : public QAbstractItemModel {
public:
    enum Column : uint8_t { NameColumn, HiddenColumn, LockedColumn };

    explicit OutlinerModel(Document& document);

    /// With a text, only the entities whose name, id or components hold it are listed, and flat.
    void setSearch(const QString& text);
    void setEditable(bool isEditable) { m_isEditable = isEditable; }

    /// True while it follows an edit.
    bool isChanging() const { return m_isChanging; }

    QModelIndex indexOf(const EntityId& id) const;
    static EntityId idOf(const QModelIndex& index);

    /// Flips the flag that the index's column stands for.
    void toggle(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Node {
        EntityId id;
        QString name;
        QString sortKey;
        Node* parent = nullptr;
        std::vector<Node*> children;
    };

    void rebuild();
    void followEdit(const EntityIds& ids);
    bool isListed(const EntityId& id, const Entity& entity) const;
    const Node& nodeOf(const QModelIndex& index) const
    {
        return index.isValid() ? *static_cast<const Node*>(index.constInternalPointer()) : m_root;
    }

    static bool comesBefore(const Node* one, const Node* other);

    Document& m_document;
    QString m_search;
    bool m_isEditable = true;
    bool m_isChanging = false;
    Node m_root;
    std::unordered_map<QString, Node> m_nodes;
};

} // namespace skerry
