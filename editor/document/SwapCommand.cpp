#include "editor/document/SwapCommand.h"

namespace skerry {

SwapCommand::SwapCommand(Document& document, const QString& text, Content before, QString gesture)
    : QUndoCommand(text), m_document(document), m_content(std::move(before)), m_gesture(std::move(gesture))
{}

void SwapCommand::swap(Document& document, Content& content)
{
    const EntityIds selection = std::exchange(content.selection, document.selection());
    if (content.prefabs)
        std::swap(*content.prefabs, document.m_level.prefabs);
    document.swap(content.entities);
    document.select(selection);
}

void SwapCommand::undo()
{
    swap(m_document, m_content);
}

void SwapCommand::redo()
{
    // The stack calls this on a push.
    if (std::exchange(m_isPushed, true))
        swap(m_document, m_content);
}

bool SwapCommand::mergeWith(const QUndoCommand* next)
{
    const auto* other = dynamic_cast<const SwapCommand*>(next);
    if (!other || m_gesture.isEmpty() || other->m_gesture != m_gesture)
        return false;
    EntityStates earliest = other->m_content.entities;
    earliest.insert(m_content.entities);
    m_content.entities = earliest;
    bool isBackAtStart = true;
    for (const auto& [id, state] : std::as_const(m_content.entities).asKeyValueRange())
        isBackAtStart = isBackAtStart && state == m_document.level().entities.value(id);
    setObsolete(isBackAtStart);
    return true;
}

void SwapCommand::rewrite(const std::function<void(Entity&)>& change)
{
    for (std::optional<Entity>& state : m_content.entities) {
        if (state)
            change(*state);
    }
    if (!m_content.prefabs)
        return;
    for (Entities& entities : *m_content.prefabs)
        std::ranges::for_each(entities, change);
}

} // namespace skerry
