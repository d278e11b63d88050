#pragma once

#include "editor/document/SelectionEditing.h"
#include "editor/ui/PropertyForm.h"

#include <QPointer>
#include <QScrollArea>

class QVBoxLayout;

namespace skerry {

/// Shows and edits the components that all the selected entities have.
class InspectorPanel : public QScrollArea {
public:
    explicit InspectorPanel(Workbench& bench);

    /// A scratch document of a running game, whose properties can be tuned but not its structure; null for the level's
    /// own.
    void setLiveDocument(Document* live);

private:
    bool isLive() const { return m_document != &m_bench.document(); }
    void refresh();
    void rebuild();
    QWidget* makeHeader(const ComponentType& type);
    QWidget* makePrefabBar(const EntityId& instance);
    QWidget* makeAddButton();
    void setComponent(const QString& component, const std::optional<Fields>& fields);
    void reportFailure(const Status& status);

    Workbench& m_bench;
    QPointer<Document> m_document;
    SelectionEditor m_editor;
    EntityIds m_shown;
    QStringList m_shownComponents;
    std::optional<EntityId> m_shownInstance;
    QMap<QString, PropertyForm*> m_forms;
    QTimer m_refreshTimer;
};

} // namespace skerry
