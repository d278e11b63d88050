#include "plugins/city/editor/VoxelPanel.h"

#include "editor/ui/PropertyForm.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPointer>

namespace skerry::city {

namespace {

class VoxelPanel : public QWidget {
public:
    VoxelPanel(VoxelTool& tool, Workbench& bench)
        : m_tool(tool), m_form(new PropertyForm(typeOf<VoxelBrush>(), bench,
                                                [&tool](const QString& property, const std::optional<Value>& value,
                                                        bool) { tool.set(property, value); }))
    {
        m_list->setObjectName("voxel materials");
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize({22, 22});
        m_list->setGridSize({30, 30});
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setStyleSheet("QListWidget::item:selected { border: 2px solid white; border-radius: 3px; }");
        m_name->setTextFormat(Qt::PlainText);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_form);
        column->addWidget(m_name);
        column->addWidget(m_list, 1);

        connect(m_list, &QListWidget::itemPressed, this,
                [&tool](const QListWidgetItem* item) { tool.chooseMaterial(item->data(Qt::UserRole).toString()); });
        connect(&bench, &Workbench::sceneryChanged, this, &VoxelPanel::refresh);
        tool.changed = [panel = QPointer(this)] {
            if (panel)
                panel->refresh();
        };
        refresh();
    }

private:
    void refresh()
    {
        m_form->showFields(m_tool.settings());
        if (const auto substances = m_tool.substances(); std::exchange(m_substances, substances) != substances)
            listMaterials();
        m_name->setText(m_substances ? Text::tr("Material: %1").arg(labelOf(m_tool.material()))
                                     : Text::tr("Point at a city or a voxel object."));
        if (m_substances)
            m_list->setCurrentRow(static_cast<int>(m_substances->names().indexOf(m_tool.material())) - 1);
    }

    void listMaterials()
    {
        m_list->clear();
        for (const Substance& substance :
             m_substances ? std::span(m_substances->all()).subspan(1) : std::span<const Substance>()) {
            const glm::u8vec4 color = packColor({substance.meanColor, 1});
            QPixmap swatch(22, 22);
            swatch.fill(QColor(color.r, color.g, color.b));
            QIcon icon(swatch);
            icon.addPixmap(swatch, QIcon::Selected);
            auto* item = new QListWidgetItem(icon, {}, m_list);
            item->setData(Qt::UserRole, substance.name);
            item->setToolTip("<qt>" + labelOf(substance.name).toHtmlEscaped());
        }
    }

    VoxelTool& m_tool;
    PropertyForm* m_form;
    QLabel* m_name = new QLabel;
    QListWidget* m_list = new QListWidget;
    Substances::Handle m_substances;
};

} // namespace

QWidget* makeVoxelPanel(VoxelTool& tool, Workbench& bench)
{
    return new VoxelPanel(tool, bench);
}

} // namespace skerry::city
