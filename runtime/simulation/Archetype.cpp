#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

QString textOf(const Fields& fields, const QString& property)
{
    const auto field = fields.find(property);
    return field != fields.end() && std::holds_alternative<QString>(*field) ? std::get<QString>(*field) : QString();
}

bool namesArchetype(const Fields& fields)
{
    return fields.contains(QStringLiteral("archetype"));
}

} // namespace

PropertyTable<Archetype> Archetype::table()
{
    return addTo(addRoleTo(PropertyTable<Archetype>(kind, Text::tr("A kind of character."))));
}

PropertyTable<SpawnEntry> SpawnEntry::table()
{
    using Self = SpawnEntry;
    return PropertyTable<Self>("spawn_entry", Text::tr("One kind of character that may appear."))
        .asset("archetype", &Self::archetype, Archetype::kind, Text::tr("What appears."))
        .number("weight", &Self::weight, {0, 100000}, Text::tr("Its chance, against the others'."));
}

PropertyTable<SpawnTable> SpawnTable::table()
{
    return PropertyTable<SpawnTable>(kind, Text::tr("A weighted choice of archetypes."))
        .list<SpawnEntry>("entries", &SpawnTable::entries, 64, Text::tr("One is drawn for each character."));
}

Fields withArchetype(const QString& component, const Fields& own, const AssetStore& assets)
{
    const QString path = textOf(own, "archetype");
    const auto archetype = path.isEmpty() ? nullptr : assets.find<TableAsset<Archetype>>(AssetPath(path));
    // A spawn table takes the place of the one archetype.
    if (!archetype || !textOf(own, "table").isEmpty())
        return own;

    Fields merged = archetype->fields;
    const bool isPlayer = component == typeOf<PlayerStart>().name;
    if (isPlayer || own.contains("role")) {
        // Another role has other defaults, and the archetype is to stay what it is.
        Fields recast = merged;
        recast["role"] = isPlayer ? Value(roleNames().first()) : own["role"];
        const Fields usual = tableOf<Archetype>().write(archetype->value);
        const Fields otherwise = typeOf<Archetype>().complete(recast);
        for (auto field = usual.begin(); field != usual.end(); ++field) {
            if (otherwise[field.key()] != *field)
                merged.insert(field.key(), *field);
        }
        merged.remove("role");
    }
    merged.insert(own);
    return merged;
}

Entity withArchetypes(Entity entity, const AssetStore& assets)
{
    const QMap<QString, Fields> components = entity.components;
    for (auto component = components.begin(); component != components.end(); ++component) {
        if (namesArchetype(*component))
            entity.components[component.key()] = withArchetype(component.key(), *component, assets);
    }
    return entity;
}

Level withArchetypes(Level level, const AssetStore& assets)
{
    const Entities entities = level.entities;
    for (auto entity = entities.begin(); entity != entities.end(); ++entity) {
        if (std::ranges::any_of(entity->components, namesArchetype))
            level.entities[entity.key()] = withArchetypes(*entity, assets);
    }
    return level;
}

} // namespace skerry
