#pragma once

#include "editor/document/Document.h"

#include <QTreeWidget>

namespace skerry {

/// The level's entities as a tree, sharing the document's selection.
class OutlinerPanel : public QTreeWidget {
public:
    explicit OutlinerPanel(Document& document);

private:
    void followEdit(const EntityIds& ids);
    void showSelection();
    void takeSelection();
    QTreeWidgetItem* parentOf(const QTreeWidgetItem* item) const;

    Document& m_document;
    QHash<EntityId, QTreeWidgetItem*> m_items;
    bool m_isFollowing = false;
};

} // namespace skerry
