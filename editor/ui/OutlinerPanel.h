#pragma once

#include "editor/ui/OutlinerModel.h"

#include <QWidget>

class QTreeView;

namespace skerry {

/// The level's entities as a tree with a search field, sharing the document's selection.
class OutlinerPanel : public QWidget {
public:
    /// `frame` is called on a double click.
    OutlinerPanel(Document& document, const std::function<void()>& frame);

    void setEditable(bool isEditable) { m_model.setEditable(isEditable); }
    void renameSelected();

private:
    void showSelection();
    void takeSelection();
    void restoreExpansion();

    Document& m_document;
    OutlinerModel m_model;
    QTreeView* m_tree;
    QSet<EntityId> m_expanded;
    bool m_isSyncing = false;
};

} // namespace skerry
