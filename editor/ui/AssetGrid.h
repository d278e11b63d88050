#pragma once

#include "editor/ui/AssetList.h"

#include <QListView>

class QLineEdit;

namespace skerry {

/// Assets as tiles with thumbnails, narrowed by a search and a test.
class AssetGrid : public QListView {
public:
    using Test = std::function<bool(const AssetList::Item&)>;

    explicit AssetGrid(AssetList& list);

    /// A box whose words must all be in an asset's path or kind. Down moves on to the tiles.
    QLineEdit* makeSearchBox();
    void setTest(Test test);

    const AssetList::Item& itemAt(const QModelIndex& index) const;

    /// Null if none is selected.
    const AssetList::Item* selectedItem() const;
    void select(const AssetPath& path);

    /// Whether a tile is pressed. It is selected only for now: if it is dragged off, the earlier selection returns.
    bool isHeld() const { return m_isHeld; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    class Filter;

    AssetList& m_list;
    Filter* m_filter;
    bool m_isHeld = false;
    AssetPath m_selectedBeforeHold;
};

} // namespace skerry
