#include "editor/document/Transaction.h"

namespace skerry {

EntityStates statesBetween(const Entities& before, const Entities& after)
{
    EntityStates states;
    for (auto id = before.keyBegin(); id != before.keyEnd(); ++id) {
        if (!after.contains(*id))
            states.insert(*id, std::nullopt);
    }
    for (const auto& [id, entity] : after.asKeyValueRange()) {
        if (!before.contains(id) || before[id] != entity)
            states.insert(id, entity);
    }
    return states;
}

Transaction::Transaction(Document& document, QString text)
    : m_document(document), m_text(std::move(text)), m_before{{}, {}, document.selection()}
{}

Transaction::~Transaction()
{
    if (!m_before.entities.isEmpty() || m_before.prefabs)
        SwapCommand::swap(m_document, m_before);
}

void Transaction::apply(EntityStates states)
{
    m_document.swap(states);
    for (const auto& [id, previous] : states.asKeyValueRange()) {
        if (!m_before.entities.contains(id))
            m_before.entities.insert(id, previous);
    }
}

Status Transaction::checkHierarchy(const EntityStates& states) const
{
    const Entities& current = m_document.level().entities;
    const auto stateOf = [&](const EntityId& id) {
        const auto found = current.find(id);
        return states.value(id, found == current.end() ? std::nullopt : std::optional(*found));
    };
    EntityIds rehung;
    for (const auto& [id, state] : states.asKeyValueRange()) {
        const auto found = current.find(id);
        if (!state || found == current.end() || found->parent() != state->parent())
            rehung.append(id);
    }
    for (const EntityId& id : m_document.withDescendants(rehung)) {
        auto ancestor = stateOf(id);
        for (int depth = 0; ancestor && !ancestor->parent().isEmpty(); ++depth) {
            if (depth >= Level::deepestHierarchy)
                return Error{Text::tr("That would make an entity its own ancestor, or nest it more than %1 deep.")
                                 .arg(Level::deepestHierarchy)};
            ancestor = stateOf(ancestor->parent());
            if (!ancestor)
                return Error{
                    Text::tr("That would leave '%1' without its parent.").arg(m_document.level().displayName(id))};
        }
    }
    return {};
}

Status Transaction::replace(const EntityStates& states)
{
    SKERRY_CHECK(checkHierarchy(states));
    apply(states);
    return {};
}

Status Transaction::usePrefab(const AssetPath& source)
{
    const Prefabs known = m_document.level().prefabs;
    Prefabs prefabs = known;
    SKERRY_CHECK(loadPrefab(m_document.file().projectFolder(), source, m_document.catalog(), prefabs));
    for (const auto& [path, entities] : prefabs.asKeyValueRange()) {
        if (!known.contains(path))
            m_document.m_prefabFiles.noteRead(path, entities);
    }
    setPrefabs(prefabs);
    return {};
}

void Transaction::setPrefabs(const Prefabs& prefabs)
{
    if (!m_before.prefabs)
        m_before.prefabs = m_document.m_level.prefabs;
    m_document.m_level.prefabs = prefabs;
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
    setField(entity.mutableFields(component), property, value);
    if (const auto objection = value ? declared->objection(*value) : std::nullopt)
        return Error{*objection};
    return replace({{id, entity}});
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
    entity.tiles.apply(changed);
    apply({{id, entity}});
}

EntityId Transaction::add(const Entity& entity)
{
    EntityId id = m_document.unusedId();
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
    if (m_document.beforeCommit)
        m_document.beforeCommit(EntityStates(m_before.entities), *this);
    SwapCommand::Content before = std::exchange(m_before, {{}, {}, m_document.selection()});
    before.entities.removeIf([this](EntityStates::iterator state) {
        const auto& entities = m_document.level().entities;
        return *state == (entities.contains(state.key()) ? std::optional(entities[state.key()]) : std::nullopt);
    });
    if (!before.entities.isEmpty() || before.prefabs.value_or(m_document.level().prefabs) != m_document.level().prefabs)
        m_document.history().push(new SwapCommand(m_document, m_text, std::move(before), gesture));
}

} // namespace skerry
