#include "editor/ui/InspectorPanel.h"

#include "editor/document/Transaction.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/PropertyForm.h"
#include "editor/ui/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace skerry {

namespace {} // namespace

InspectorPanel::InspectorPanel(Workbench& bench) : m_bench(bench), m_document(bench.document())
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_document, &Document::selectionChanged, this, &InspectorPanel::refresh);
    connect(&m_document, &Document::entitiesChanged, this, &InspectorPanel::refresh);
    rebuild();
}

void InspectorPanel::refresh()
{
    const EntityId id = m_document.selection().isEmpty() ? EntityId() : m_document.selection().last();
    const Entity entity = m_document.level().entities.value(id);
    if (id != m_shown || entity.components.keys() != m_shownComponents) {
        m_shown = id;
        m_shownComponents = entity.components.keys();
        rebuild();
    }

    QMap<QString, Fields> values;
    for (const Row& row : m_rows) {
        const Fields given = entity.fieldsOf(row.component);
        if (!values.contains(row.component))
            values.insert(row.component, m_document.typeNamed(row.component)->complete(given));
        row.editor.show(values[row.component][row.property]);
        row.resetButton->setVisible(given.contains(row.property));
    }
}

void InspectorPanel::rebuild()
{
    m_rows.clear();
    // One of the old widgets may be in the middle of reporting the edit that led here.
    if (QWidget* old = takeWidget())
        old->deleteLater();

    if (m_shown.isEmpty()) {
        auto* hint = new QLabel(Text::tr("Select something to see its properties."));
        hint->setObjectName("hint");
        hint->setAlignment(Qt::AlignCenter);
        hint->setWordWrap(true);
        setWidget(hint);
        return;
    }
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(8, 8, 4, 8);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(4);
    grid->setColumnMinimumWidth(0, 88);
    grid->setColumnStretch(1, 1);
    for (const QString& component : QStringList{QString()} + m_shownComponents) {
        const ComponentType& type = *m_document.typeNamed(component);
        if (!component.isEmpty())
            addHeader(*grid, type);
        for (const Property& property : type.properties)
            addRow(*grid, component, property);
    }
    grid->setRowMinimumHeight(grid->rowCount(), 6);
    grid->addWidget(makeAddButton(), grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);
}

void InspectorPanel::addHeader(QGridLayout& grid, const ComponentType& type)
{
    auto* header = new QFrame;
    header->setObjectName("sectionHeader");
    header->setToolTip(type.tooltip);
    auto* picture = new QLabel;
    picture->setPixmap(icon(type.name).pixmap({16, 16}, devicePixelRatio()));
    QToolButton* remove = makeSmallButton("close", Text::tr("Remove this component"));
    connect(remove, &QToolButton::clicked, this, [this, name = type.name] { setComponent(name, std::nullopt); });

    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(6, 2, 0, 2);
    layout->addWidget(picture);
    layout->addWidget(new QLabel(labelOf(type.name)), 1);
    layout->addWidget(remove);
    grid.setRowMinimumHeight(grid.rowCount(), 4);
    grid.addWidget(header, grid.rowCount(), 0, 1, 3);
}

void InspectorPanel::addRow(QGridLayout& grid, const QString& component, const Property& property)
{
    const auto edit = [this, id = m_shown, component, name = property.name](const std::optional<Value>& value,
                                                                            bool continues) {
        setValue(id, component, name, value, continues);
    };
    const PropertyEditor editor = makePropertyEditor(property, m_bench, edit);
    editor.widget->setObjectName(component + '.' + property.name);
    QToolButton* reset = makeSmallButton("undo", Text::tr("Reset to the default"));
    connect(reset, &QToolButton::clicked, this, [edit] { edit(std::nullopt, false); });

    auto* label = new QLabel(labelOf(property.name));
    const QString unit = property.range.unit;
    for (QWidget* widget : {static_cast<QWidget*>(label), editor.widget})
        widget->setToolTip(unit.isEmpty() ? property.tooltip : property.tooltip + " (" + unit + ')');
    const int row = grid.rowCount();
    grid.addWidget(label, row, 0);
    grid.addWidget(editor.widget, row, 1);
    grid.addWidget(reset, row, 2);
    m_rows.push_back({component, property.name, editor, reset});
}

QWidget* InspectorPanel::makeAddButton()
{
    auto* button = new QPushButton(Text::tr("Add Component"));
    auto* menu = new QMenu(button);
    for (const QString& name : m_document.catalog().keys()) {
        if (!m_shownComponents.contains(name))
            menu->addAction(icon(name), labelOf(name), this, [this, name] { setComponent(name, Fields()); });
    }
    button->setMenu(menu);
    return button;
}

void InspectorPanel::setValue(const EntityId& id, const QString& component, const QString& property,
                              const std::optional<Value>& value, bool continues)
{
    // A field that loses focus can report after its entity or component has gone.
    const auto entity = m_document.level().entities.find(id);
    if (entity == m_document.level().entities.end() ||
        (!component.isEmpty() && !entity->components.contains(component)))
        return;
    Transaction transaction(m_document, Text::tr("Set %1").arg(labelOf(property)));
    if (const Status status = transaction.set(id, component, property, value); !status) {
        showError(window(), Text::tr("Not Changed"), status.error());
        refresh();
    }
    m_gesture += continues ? 0 : 1;
    transaction.commit(QString::number(m_gesture));
}

void InspectorPanel::setComponent(const QString& component, const std::optional<Fields>& fields)
{
    Transaction transaction(m_document, (fields ? Text::tr("Add %1") : Text::tr("Remove %1")).arg(labelOf(component)));
    transaction.setComponent(m_shown, component, fields);
    transaction.commit();
}

} // namespace skerry
