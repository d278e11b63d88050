#include "editor/document/Arranging.h"

#include "editor/document/Placing.h"
#include "runtime/scene/Prefabs.h"

namespace skerry {

namespace {

Entity underParent(const Level& level, const EntityId& id, const EntityId& parent)
{
    Entity entity = level.entities[id];
    if (entity.parent() == parent)
        return entity;
    setField(entity.placement, "parent", parent.isEmpty() ? std::nullopt : std::optional<Value>(parent.text()));
    return withWorldTransform(entity, level.worldTransform(id), level);
}

EntityStates allUnderParent(const Level& level, const EntityIds& ids, const EntityId& parent)
{
    EntityStates states;
    for (const EntityId& id : ids)
        states.insert(id, underParent(level, id, parent));
    return states;
}

} // namespace

EntityIds topmostOf(const Level& level, const EntityIds& ids)
{
    const QSet<EntityId> all(ids.begin(), ids.end());
    EntityIds topmost = ids;
    topmost.removeIf([&](const EntityId& id) {
        EntityId ancestor = level.entities.value(id).parent();
        while (!ancestor.isEmpty() && !all.contains(ancestor))
            ancestor = level.entities.value(ancestor).parent();
        return !ancestor.isEmpty();
    });
    return topmost;
}

Status reparent(Document& document, const EntityIds& ids, const EntityId& parent)
{
    const Level& level = document.level();
    Transaction transaction(document, Text::tr("Change Parent"));
    SKERRY_CHECK(transaction.replace(allUnderParent(level, topmostOf(level, ids), parent)));
    transaction.commit();
    return {};
}

void groupSelection(Document& document)
{
    const Level& level = document.level();
    const EntityIds members = topmostOf(level, document.selection());
    if (members.isEmpty())
        return;
    Bounds bounds;
    for (const EntityId& id : members)
        bounds.add(glm::vec3(level.worldTransform(id)[3]));

    Entity group{{{"name", Text::tr("Group")}}};
    if (const EntityId parent = level.entities[members.last()].parent(); !parent.isEmpty())
        group.placement.insert("parent", parent.text());
    const glm::mat4 place = uprightTransform({bounds.center().x, bounds.min.y, bounds.center().z}, 0);

    Transaction transaction(document, Text::tr("Group"));
    const EntityId id = transaction.add(withWorldTransform(group, place, level));
    if (!transaction.replace(allUnderParent(level, members, id)))
        return;
    document.select({id});
    transaction.commit();
}

void duplicateSelection(Document& document)
{
    Entities originals;
    for (const EntityId& id : document.withDescendants(document.selection()))
        originals.insert(id, document.level().entities[id]);
    // Copies of what is in the level are as sound as their originals.
    static_cast<void>(addCopies(document, originals, Text::tr("Duplicate")));
}

void deleteSelection(Document& document)
{
    Transaction transaction(document, Text::tr("Delete"));
    transaction.remove(document.selection());
    transaction.commit();
}

Entities detachedCopy(const Document& document, const EntityIds& ids)
{
    const Level& level = document.level();
    Entities copy;
    for (const EntityId& id : document.withDescendants(ids))
        copy.insert(id, level.entities[id]);
    for (const EntityId& id : topmostOf(level, ids))
        copy.insert(id, underParent(level, id, {}));
    return copy;
}

Status addCopies(Document& document, const Entities& entities, const QString& stepName)
{
    Transaction transaction(document, stepName);
    // The parts of an instance are named after its root.
    QHash<EntityId, EntityId> newIds;
    const auto newIdOf = [&](const EntityId& id) {
        const EntityId owner = instanceOf(entities, id).value_or(id);
        if (!newIds.contains(owner))
            newIds.insert(owner, document.unusedId());
        return EntityId(newIds[owner].text() + id.text().mid(owner.text().size()));
    };
    const Entities copies = withNewIds(entities, document.catalog(), newIdOf);

    EntityStates states;
    EntityIds topmost;
    for (const auto& [id, original] : copies.asKeyValueRange()) {
        Entity copy = original;
        if (copy.has<PrefabLink>())
            SKERRY_CHECK(transaction.usePrefab(copy.get<PrefabLink>().source));
        if (!copies.contains(copy.parent())) {
            topmost.append(id);
            if (!document.level().entities.contains(copy.parent()))
                copy.placement.remove("parent");
        }
        states.insert(id, copy);
    }
    // An entity that went by its id would otherwise come back with a random name.
    for (const auto& [id, original] : entities.asKeyValueRange()) {
        if (!original.placement.contains("name") && instanceOf(entities, id).value_or(id) == id)
            states[newIdOf(id)]->placement.insert("name", id.text());
    }
    SKERRY_CHECK(transaction.replace(states));
    document.select(topmost);
    transaction.commit();
    return {};
}

void alignSelection(Document& document, int axis, Alignment alignment,
                    const std::function<Bounds(const EntityId&)>& boundsOf)
{
    const auto edgeOf = [&](const EntityId& id) {
        const Bounds bounds = boundsOf(id);
        return glm::mix(bounds.min[axis], bounds.max[axis], static_cast<float>(alignment) / 2);
    };
    const float line = edgeOf(document.selection().last());
    shiftSelection(document, Text::tr("Align"),
                   [&](const EntityId& id) { return glm::mat3(1)[axis] * (line - edgeOf(id)); });
}

void shiftSelection(Document& document, const QString& stepName,
                    const std::function<glm::vec3(const EntityId&)>& offsetOf)
{
    const Level& level = document.level();
    EntityStates states;
    for (const EntityId& id : topmostOf(level, document.selection()))
        states.insert(id, withWorldTransform(level.entities[id],
                                             uprightTransform(offsetOf(id), 0) * level.worldTransform(id), level));
    Transaction transaction(document, stepName);
    if (transaction.replace(states))
        transaction.commit();
}

} // namespace skerry
