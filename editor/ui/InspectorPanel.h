#pragma once

#include "editor/ui/PropertyEditor.h"

#include <QScrollArea>

class QGridLayout;

namespace skerry {

/// Shows and edits the components of the entity that was selected last.
class InspectorPanel : public QScrollArea {
public:
    explicit InspectorPanel(Workbench& bench);

private:
    struct Row {
        QString component;
        QString property;
        PropertyEditor editor;
        QWidget* resetButton;
    };

    void refresh();
    void rebuild();
    void addHeader(QGridLayout& grid, const ComponentType& type);
    void addRow(QGridLayout& grid, const QString& component, const Property& property);
    QWidget* makeAddButton();
    void setValue(const EntityId& id, const QString& component, const QString& property,
                  const std::optional<Value>& value, bool continues);
    void setComponent(const QString& component, const std::optional<Fields>& fields);

    Workbench& m_bench;
    Document& m_document;
    EntityId m_shown;
    QStringList m_shownComponents;
    std::vector<Row> m_rows;
    int m_gesture = 0;
};

} // namespace skerry
