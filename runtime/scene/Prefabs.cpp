#include "runtime/scene/Prefabs.h"

namespace skerry {

namespace {

void omit(Entities& base, const EntityId& instance, const PrefabOmission& omission)
{
    const auto part = base.find(partId(instance, EntityId(omission.part)));
    if (part == base.end())
        return;
    if (omission.component.isEmpty() && omission.property.isEmpty())
        base.erase(part);
    else if (omission.property.isEmpty())
        part->components.remove(omission.component);
    else if (omission.component.isEmpty() || part->components.contains(omission.component))
        part->mutableFields(omission.component).remove(omission.property);
}

Entity overridden(Entity base, const Entity& overrides)
{
    base.placement.insert(overrides.placement);
    for (const auto& [name, fields] : overrides.components.asKeyValueRange())
        base.components[name].insert(fields);
    base.tiles = overrides.tiles;
    return base;
}

/// Strips from `entity` all that it has from `base`, and notes what it lacks.
void keepOverrides(Entity& entity, const Entity& base, const QString& part, Rows& omissions)
{
    const auto noteOmission = [&](const QString& component, const QString& property) {
        Fields row{{"part", part}, {"component", component}, {"property", property}};
        row.removeIf([](Fields::iterator field) { return std::get<QString>(*field).isEmpty(); });
        omissions.push_back({row});
    };
    for (const QString& component : QStringList{QString()} + base.components.keys()) {
        if (!component.isEmpty() && !entity.components.contains(component)) {
            noteOmission(component, {});
            continue;
        }
        Fields& fields = entity.mutableFields(component);
        const Fields inherited = base.fieldsOf(component);
        for (const auto& [name, value] : inherited.asKeyValueRange()) {
            if (!fields.contains(name))
                noteOmission(component, name);
            else if (fields[name] == value)
                fields.remove(name);
        }
        if (fields.isEmpty())
            entity.components.remove(component);
    }
}

QList<EntityId> instancesIn(const Entities& entities)
{
    QList<EntityId> ids;
    for (const auto& [id, entity] : entities.asKeyValueRange()) {
        if (entity.has<PrefabLink>())
            ids.append(id);
    }
    return ids;
}

} // namespace

EntityId prefabRootId()
{
    return EntityId("root");
}

EntityId partId(const EntityId& instance, const EntityId& part)
{
    return part == prefabRootId() ? instance : EntityId(instance.text() + '/' + part.text());
}

QStringList ownRootProperties()
{
    return {"name", "parent", "position", "rotation"};
}

std::optional<EntityId> instanceOf(const Entities& entities, const EntityId& id)
{
    for (QString text = id.text(); !text.isEmpty(); text = text.section('/', 0, -2)) {
        if (const auto found = entities.find(EntityId(text)); found != entities.end() && found->has<PrefabLink>())
            return found.key();
    }
    return std::nullopt;
}

Entities withNewIds(const Entities& entities, const ComponentCatalog& catalog,
                    const std::function<EntityId(const EntityId&)>& newId)
{
    Entities renamed;
    for (const auto& [id, original] : entities.asKeyValueRange()) {
        Entity entity = original;
        entity.visitTexts(catalog, PropertyKind::Entity, [&](const Property&, QString& text) {
            if (entities.contains(EntityId(text)))
                text = newId(EntityId(text)).text();
        });
        renamed.insert(newId(id), entity);
    }
    return renamed;
}

Entities PrefabResolver::templateOf(const AssetPath& source)
{
    if (!m_templates.contains(source)) {
        // Empty meanwhile, which ends a cycle.
        m_templates.insert(source, {});
        m_templates.insert(source, expand(m_prefabs.value(source)));
    }
    return m_templates.value(source);
}

Entities PrefabResolver::baseOf(const EntityId& instance, const AssetPath& source)
{
    Entities base =
        withNewIds(templateOf(source), m_catalog, [&](const EntityId& part) { return partId(instance, part); });
    for (auto [id, entity] : base.asKeyValueRange()) {
        // Only the outermost link counts: inner prefabs are part of the template.
        entity.components.remove(typeOf<PrefabLink>().name);
        for (const QString& property : id == instance ? ownRootProperties() : QStringList())
            entity.placement.remove(property);
    }
    return base;
}

Entities PrefabResolver::expand(Entities stored)
{
    Entities bases;
    const QList<EntityId> instances = instancesIn(stored);
    for (const EntityId& id : instances) {
        const auto link = stored[id].get<PrefabLink>();
        Entities base = baseOf(id, link.source);
        if (!base.isEmpty())
            stored[id].mutableFields(typeOf<PrefabLink>().name).remove("without");
        for (const PrefabOmission& omission : link.without)
            omit(base, id, omission);
        for (const auto& [part, entity] : base.asKeyValueRange()) {
            stored.insert(part, overridden(entity, stored.value(part)));
            bases.insert(part, entity);
        }
    }
    if (!instances.isEmpty())
        adoptOrphans(stored, bases);
    return stored;
}

/// A prefab can lose a part that a level still overrides or builds on. Nothing of the level is dropped for that.
void PrefabResolver::adoptOrphans(Entities& entities, const Entities& bases)
{
    for (const EntityId& id : entities.keys()) {
        const EntityId parent = entities[id].parent();
        const bool isLeftOver = parent.isEmpty() && !bases.contains(id);
        const auto instance = instanceOf(entities, isLeftOver ? id : parent);
        if (!instance || instance == id || entities.contains(parent))
            continue;
        entities[id].placement.insert("parent", instance->text());
        m_problems.push_back(
            {Severity::Warning,
             id,
             {Text::tr(
                 "This belongs to a part that the prefab no longer has, so it now hangs from the instance's root.")}});
    }
}

Entities PrefabResolver::collapse(Entities expanded)
{
    for (const EntityId& id : instancesIn(expanded)) {
        const Entities base = baseOf(id, expanded[id].get<PrefabLink>().source);
        Rows omissions;
        for (const auto& [part, inherited] : base.asKeyValueRange()) {
            const QString name = part == id ? prefabRootId().text() : part.text().mid(id.text().size() + 1);
            if (!expanded.contains(part)) {
                omissions.push_back({{{"part", name}}});
                continue;
            }
            keepOverrides(expanded[part], inherited, name, omissions);
            if (expanded[part] == Entity())
                expanded.remove(part);
        }
        if (!omissions.empty())
            expanded[id].mutableFields(typeOf<PrefabLink>().name).insert("without", omissions);
    }
    return expanded;
}

} // namespace skerry
