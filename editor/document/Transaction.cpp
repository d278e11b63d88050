#include "editor/document/Transaction.h"

#include <QRandomGenerator>

namespace skerry {

/// Holds the states that the level does not have now. Undo and redo are the same swap.
class SwapCommand : public QUndoCommand {
public:
    SwapCommand(Document& document, const QString& text, EntityStates before, EntityIds selection, QString gesture)
        : QUndoCommand(text), m_document(document), m_states(std::move(before)), m_selection(std::move(selection)),
          m_gesture(std::move(gesture))
    {}

    void undo() override
    {
        const EntityIds selection = std::exchange(m_selection, m_document.selection());
        m_document.swap(m_states);
        m_document.select(selection);
    }

    void redo() override
    {
        // The stack calls this on a push, when the transaction has made the change already.
        if (std::exchange(m_isPushed, true))
            undo();
    }

    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto* other = static_cast<const SwapCommand*>(next);
        return !m_gesture.isEmpty() && other->m_gesture == m_gesture && other->m_states.keys() == m_states.keys();
    }

private:
    Document& m_document;
    EntityStates m_states;
    EntityIds m_selection;
    QString m_gesture;
    bool m_isPushed = false;
};

Transaction::Transaction(Document& document, QString text)
    : m_document(document), m_text(std::move(text)), m_selectionBefore(document.selection())
{}

Transaction::~Transaction()
{
    if (!m_before.isEmpty())
        m_document.swap(m_before);
}

void Transaction::apply(EntityStates states)
{
    m_document.swap(states);
    for (const auto& [id, previous] : states.asKeyValueRange()) {
        if (!m_before.contains(id))
            m_before.insert(id, previous);
    }
}

Status Transaction::set(const EntityId& id, const QString& component, const QString& property,
                        const std::optional<Value>& value)
{
    const Level& level = m_document.level();
    const ComponentType* type = m_document.typeNamed(component);
    const Property* declared = type ? type->find(property) : nullptr;
    if (!declared || !level.entities.contains(id) || (value && value->index() != type->complete({})[property].index()))
        return Error{Text::tr("'%1' has no property '%2' of that type.").arg(id.text(), property)};

    Entity entity = level.entities[id];
    setField(component.isEmpty() ? entity.placement : entity.components[component], property, value);
    if (const auto objection = value ? declared->objection(*value) : std::nullopt)
        return Error{*objection};
    if (const auto objection = level.objectionToParent(id, entity.parent()))
        return Error{*objection};
    apply({{id, entity}});
    return {};
}

void Transaction::setComponent(const EntityId& id, const QString& component, const std::optional<Fields>& fields)
{
    Entity entity = m_document.level().entities.value(id);
    if (fields)
        entity.components.insert(component, *fields);
    else
        entity.components.remove(component);
    apply({{id, entity}});
}

void Transaction::setTiles(const EntityId& id, const Tiles& changed)
{
    Entity entity = m_document.level().entities.value(id);
    for (const auto& [name, bytes] : changed.asKeyValueRange()) {
        if (bytes.isEmpty())
            entity.tiles.remove(name);
        else
            entity.tiles.insert(name, bytes);
    }
    apply({{id, entity}});
}

EntityId Transaction::add(const Entity& entity)
{
    // Random, so that two branches seldom add at the same place in the file; a letter first, so that it needs no
    // quotes.
    EntityId id;
    while (id.isEmpty() || m_document.level().entities.contains(id)) {
        QRandomGenerator& random = *QRandomGenerator::global();
        id = EntityId(QChar('a' + random.bounded(26)) + QString::number(random.generate64(), 36).right(7));
    }
    apply({{id, entity}});
    return id;
}

void Transaction::remove(const EntityIds& ids)
{
    EntityStates states;
    for (const EntityId& id : m_document.withDescendants(ids))
        states.insert(id, std::nullopt);
    apply(states);
}

void Transaction::commit(const QString& gesture)
{
    EntityStates before = std::exchange(m_before, {});
    before.removeIf([this](EntityStates::iterator state) {
        const auto& entities = m_document.level().entities;
        return *state == (entities.contains(state.key()) ? std::optional(entities[state.key()]) : std::nullopt);
    });
    if (!before.isEmpty())
        m_document.history().push(new SwapCommand(m_document, m_text, before, m_selectionBefore, gesture));
}

} // namespace skerry
