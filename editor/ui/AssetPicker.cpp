#include "editor/ui/AssetPicker.h"

#include "editor/ui/AssetGrid.h"
#include "editor/ui/Theme.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace skerry {

namespace {

class AssetButton : public QPushButton {
public:
    AssetButton(QString kind, const Workbench& bench, EditHandler edited)
        : m_kind(std::move(kind)), m_bench(bench), m_list(AssetList::of(bench)), m_edited(std::move(edited))
    {
        setEnabled(bench.registry().importers.contains(m_kind));
        setAcceptDrops(true);
        setAutoDefault(false);
        setIconSize({18, 18});
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setStyleSheet(".QPushButton { text-align: left; padding: 2px 4px; }");
        connect(this, &QPushButton::clicked, this, &AssetButton::openGrid);
        connect(&m_list, &AssetList::dataChanged, this, [this] { showPath(m_path); });
    }

    void showPath(const AssetPath& path)
    {
        m_path = path;
        const auto picture = m_list.find(path).data(Qt::DecorationRole).value<QPixmap>();
        const bool isMissing = !path.isEmpty() && !QFileInfo::exists(m_bench.project().sourcePath(path));
        const QString name = assetName(path).replace('&', "&&");
        setText(isMissing ? Text::tr("%1 (missing)").arg(name) : name);
        if (path.isEmpty())
            setText(Text::tr("None"));
        setIcon(picture.isNull() ? skerry::icon(isMissing ? "error" : m_kind) : QIcon(picture));
        setStatusTip(path.text());
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(fits(draggedAsset(*event->mimeData()))); }
    void dropEvent(QDropEvent* event) override { m_edited(draggedAsset(*event->mimeData()).text(), false); }

private:
    bool fits(const AssetPath& path) const { return m_bench.registry().importers[m_kind].accepts(path.text()); }

    void openGrid()
    {
        auto* popup = new QFrame(this, Qt::Popup);
        popup->setObjectName("asset picker");
        popup->setAttribute(Qt::WA_DeleteOnClose);
        popup->setFrameShape(QFrame::StyledPanel);
        const auto choose = [this, popup](const AssetPath& path) {
            if (!popup->isVisible())
                return;
            popup->close();
            m_edited(path.text(), false);
        };

        auto* grid = new AssetGrid(m_list);
        grid->setTest([this](const AssetList::Item& item) { return fits(item.asset.path); });
        const auto chooseTile = [grid, choose](const QModelIndex& index) {
            if (index.isValid())
                choose(AssetPath(grid->itemAt(index).asset.path));
        };
        connect(grid, &AssetGrid::clicked, popup, chooseTile);
        connect(grid, &AssetGrid::activated, popup, chooseTile);
        QLineEdit* search = grid->makeSearchBox();
        connect(search, &QLineEdit::returnPressed, popup, [=] { chooseTile(grid->model()->index(0, 0)); });
        auto* none = new QPushButton(Text::tr("None"));
        connect(none, &QPushButton::clicked, popup, [=] { choose({}); });

        auto* header = new QHBoxLayout;
        header->addWidget(search);
        header->addWidget(none);
        auto* layout = new QVBoxLayout(popup);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->addLayout(header);
        layout->addWidget(grid);

        const QRect room = screen()->availableGeometry();
        QRect place(mapToGlobal(rect().bottomLeft()), QSize(330, 340));
        place.moveRight(std::min(place.right(), room.right()));
        place.moveBottom(std::min(place.bottom(), room.bottom()));
        popup->setGeometry(place);
        popup->show();
        grid->select(m_path);
        search->setFocus();
    }

    QString m_kind;
    const Workbench& m_bench;
    AssetList& m_list;
    EditHandler m_edited;
    AssetPath m_path;
};

} // namespace

PropertyEditor makeAssetEditor(const QString& kind, const Workbench& bench, const EditHandler& edited)
{
    auto* button = new AssetButton(kind, bench, edited);
    return {button, [button](const Value& value) { button->showPath(AssetPath(std::get<QString>(value))); }};
}

} // namespace skerry
