#include "editor/document/SelectionEditing.h"

#include "editor/document/Arranging.h"
#include "editor/document/PrefabEditing.h"

#include <QUuid>

namespace skerry {

namespace {

template <typename Vector>
Value withChangedAxes(const Value& own, const Value& shown, const Vector& wanted)
{
    return glm::mix(std::get<Vector>(own), wanted, glm::notEqual(std::get<Vector>(shown), wanted));
}

Value valueFor(const Property& property, const Value& own, const Value& shown, const Value& wanted)
{
    if (property.kind == PropertyKind::Vector3)
        return withChangedAxes(own, shown, std::get<glm::vec3>(wanted));
    if (property.kind == PropertyKind::Vector2)
        return withChangedAxes(own, shown, std::get<glm::vec2>(wanted));
    return wanted;
}

} // namespace

Status SelectionEditor::set(Document& document, const EntityIds& ids, const QString& component, const QString& property,
                            const std::optional<Value>& value, bool continues)
{
    // A field that loses focus can report after its entity or component has gone.
    const Entities& entities = document.level().entities;
    EntityIds targets = ids;
    targets.removeIf([&](const EntityId& id) {
        return !entities.contains(id) || (!component.isEmpty() && !entities[id].components.contains(component));
    });
    if (targets.isEmpty())
        return {};
    if (component.isEmpty() && property == "parent")
        return reparent(document, targets, EntityId(std::get<QString>(value.value_or(QString()))));

    const ComponentType& type = *document.typeNamed(component);
    const Property& declared = *type.find(property);
    if (const auto objection = value ? declared.objection(*value) : std::nullopt)
        return Error{*objection};
    if (!continues || !m_atGestureStart.contains(targets.last())) {
        m_gesture = QUuid::createUuid().toString();
        m_atGestureStart.clear();
        for (const EntityId& id : targets)
            m_atGestureStart.insert(id, entities[id].fieldsOf(component));
    }

    const Value shown = type.complete(m_atGestureStart[targets.last()])[property];
    EntityStates states;
    for (const EntityId& id : targets) {
        const Fields source =
            value ? m_atGestureStart[id] : inheritedBy(document, id).value_or(Entity()).fieldsOf(component);
        std::optional<Value> wanted = source.contains(property) ? std::optional(source[property]) : std::nullopt;
        if (value && (*value != shown || !continues))
            wanted = valueFor(declared, type.complete(source)[property], shown, *value);
        Entity entity = entities[id];
        setField(entity.mutableFields(component), property, wanted);
        states.insert(id, m_followers.contains(component) ? m_followers[component](entities[id], entity) : entity);
    }
    Transaction transaction(document, Text::tr("Set %1").arg(labelOf(property)));
    SKERRY_CHECK(transaction.replace(states));
    transaction.commit(m_gesture);
    return {};
}

} // namespace skerry
