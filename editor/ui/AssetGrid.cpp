#include "editor/ui/AssetGrid.h"

#include "editor/ui/Theme.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace skerry {

namespace {

constexpr int tileWidth = 74;

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(AssetGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {tileWidth, tileWidth + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const AssetList::Item& item = m_grid.itemAt(index);
        const QRect square(option.rect.topLeft() + QPoint(3, 3), QSize(tileWidth - 6, tileWidth - 6));
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setOpacity(option.state & QStyle::State_Enabled ? 1 : 0.4);
        painter->setPen(Qt::NoPen);
        if (option.state & QStyle::State_Selected) {
            painter->setBrush(option.palette.highlight());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, 0), 6, 6);
        }
        painter->setBrush(option.palette.button().color().lighter(option.state & QStyle::State_MouseOver ? 125 : 90));
        painter->drawRoundedRect(square, 4, 4);

        const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
        const QIcon badge = icon(item.iconName());
        if (picture.isNull()) {
            badge.paint(painter, square.adjusted(20, 20, -20, -20));
        } else {
            const QSize size = picture.size().scaled(square.size() - QSize(6, 6), Qt::KeepAspectRatio);
            painter->drawPixmap(QStyle::alignedRect(option.direction, Qt::AlignCenter, size, square), picture);
            const QRect corner(square.bottomRight() - QPoint(15, 15), QSize(16, 16));
            painter->drawRoundedRect(corner, 4, 4);
            badge.paint(painter, corner.adjusted(2, 2, -2, -2));
        }

        const bool isDimmed = isInStarterKit(item.asset.path) && !(option.state & QStyle::State_Selected);
        painter->setPen(option.palette.text().color().darker(isDimmed ? 140 : 100));
        painter->drawText(labelOf(option), Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, tileWidth - 4));
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        QRect place = labelOf(option).adjusted(0, -3, tileWidth, 2);
        place.moveRight(std::min(place.right(), editor->parentWidget()->width() - 1));
        editor->setGeometry(place);
        editor->setStyleSheet("border: 1px solid palette(highlight);");
    }

    /// A thumbnail that arrives must not put the old name back over what has been typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (const auto* line = static_cast<QLineEdit*>(editor); !line->isModified() && line->text().isEmpty())
            QStyledItemDelegate::setEditorData(editor, index);
    }

private:
    static QRect labelOf(const QStyleOptionViewItem& option) { return option.rect.adjusted(0, tileWidth - 3, 0, 0); }

    const AssetGrid& m_grid;
};

} // namespace

class AssetGrid::Filter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    QStringList words;
    Test test;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        const AssetList::Item& item = static_cast<const AssetList*>(sourceModel())->at(row);
        const QString text = item.asset.path.text() + ' ' + item.kind();
        return (!test || test(item)) && std::ranges::all_of(words, [&](const QString& word) {
                   return text.contains(word, Qt::CaseInsensitive);
               });
    }
};

AssetGrid::AssetGrid(AssetList& list) : m_list(list), m_filter(new Filter(this))
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.86);
    setFont(small);
    setMinimumSize(tileWidth + 20, tileWidth + 20);
    m_filter->setSourceModel(&list);
    setModel(m_filter);
    setItemDelegate(new TileDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    viewport()->setAttribute(Qt::WA_Hover);
}

QLineEdit* AssetGrid::makeSearchBox()
{
    auto* box = new QLineEdit;
    box->setObjectName("asset search");
    box->setPlaceholderText(Text::tr("Search"));
    box->setClearButtonEnabled(true);
    connect(box, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter->words = text.split(' ', Qt::SkipEmptyParts);
        m_filter->invalidate();
    });
    const auto enterTiles = [this] {
        setFocus();
        setCurrentIndex(model()->index(0, 0));
    };
    new QShortcut(Qt::Key_Down, box, this, enterTiles, Qt::WidgetShortcut);
    return box;
}

void AssetGrid::setTest(Test test)
{
    m_filter->test = std::move(test);
    m_filter->invalidate();
}

const AssetList::Item& AssetGrid::itemAt(const QModelIndex& index) const
{
    return m_list.at(m_filter->mapToSource(index).row());
}

const AssetList::Item* AssetGrid::selectedItem() const
{
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? nullptr : &itemAt(selected.first());
}

void AssetGrid::select(const AssetPath& path)
{
    setCurrentIndex(m_filter->mapFromSource(m_list.find(path)));
    scrollTo(currentIndex());
}

bool AssetGrid::event(QEvent* event)
{
    // These keys are about the asset here, and must not reach the window's actions on entities.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_F2 || key == Qt::Key_Delete) {
            event->accept();
            return true;
        }
    }
    return QListView::event(event);
}

void AssetGrid::mousePressEvent(QMouseEvent* event)
{
    m_isHeld = event->button() == Qt::LeftButton && indexAt(event->pos()).isValid();
    m_selectedBeforeHold = selectedItem() ? selectedItem()->asset.path : AssetPath();
    QListView::mousePressEvent(event);
}

void AssetGrid::mouseReleaseEvent(QMouseEvent* event)
{
    m_isHeld = false;
    QListView::mouseReleaseEvent(event);
}

void AssetGrid::startDrag(Qt::DropActions /*actions*/)
{
    const AssetList::Item* item = selectedItem();
    if (!item)
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData(selectedIndexes()));
    // Beside the pointer, so that it does not hide the surface that is aimed at.
    drag->setPixmap((item->picture.isNull() ? icon(item->iconName()) : QIcon(item->picture)).pixmap(48));
    drag->setHotSpot({-12, -12});
    // The earlier one's settings stay on show, so that this can be dropped on them.
    selectionModel()->select(m_filter->mapFromSource(m_list.find(m_selectedBeforeHold)),
                             QItemSelectionModel::ClearAndSelect);
    m_isHeld = false;
    drag->exec(Qt::CopyAction);
}

} // namespace skerry
