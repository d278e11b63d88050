#pragma once

#include "editor/document/Document.h"
#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// Edits one property of every selected entity at once, as the inspector does.
class SelectionEditor {
public:
    explicit SelectionEditor(EditFollowers followers = {}) : m_followers(std::move(followers)) {}
    /// Of a vector only the axes change that differ from what the last selected entity showed. No value resets the
    /// property: to the prefab's value in an instance, and otherwise to its default. A step that `continues` joins the
    /// one before it, and coming back to where the gesture began undoes it.
    Status set(Document& document, const EntityIds& ids, const QString& component, const QString& property,
               const std::optional<Value>& value, bool continues);

private:
    EditFollowers m_followers;
    QMap<EntityId, Fields> m_atGestureStart;
    QString m_gesture;
};

} // namespace skerry
