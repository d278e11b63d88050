#include "editor/document/PrefabEditing.h"

#include "editor/document/Transaction.h"
#include "editor/pipeline/Templates.h"
#include "runtime/scene/Prefabs.h"

#include <QFileInfo>

namespace skerry {

namespace {

const QString& linkName()
{
    return typeOf<PrefabLink>().name;
}

/// The root of an instance with no overrides.
Entity bareRoot(const Entity& root, const AssetPath& source)
{
    Entity bare = entityWith<PrefabLink>({{"source", source.text()}});
    for (const QString& property : ownRootProperties()) {
        if (root.placement.contains(property))
            bare.placement.insert(property, root.placement[property]);
    }
    return bare;
}

bool uses(const Prefabs& prefabs, const Entities& entities, const AssetPath& source)
{
    return std::ranges::any_of(entities, [&](const Entity& entity) {
        const AssetPath inner = entity.get<PrefabLink>().source;
        return inner == source || (!inner.isEmpty() && uses(prefabs, prefabs.value(inner), source));
    });
}

/// Makes the prefab `source` of what lies under `root`, and leaves an instance with no overrides in its place.
Status storeAsPrefab(Document& document, const EntityId& root, const AssetPath& source, const QString& stepName)
{
    const Level level = document.level();
    PrefabResolver before(level.prefabs, document.catalog());
    const bool isItsInstance = level.entities[root].get<PrefabLink>().source == source;
    const QString prefix = root.text() + '/';
    const auto idInPrefab = [&](const EntityId& id) {
        if (id == root || !id.text().startsWith(prefix))
            return id == root ? prefabRootId() : EntityId(id == prefabRootId() ? "root-2" : id.text());
        return EntityId((isItsInstance ? "" : "root/") + id.text().mid(prefix.size()));
    };

    Entities members;
    for (const EntityId& id : document.withDescendants({root})) {
        members.insert(id, level.entities[id]);
        if (!members[id].tiles.isEmpty())
            return Error{Text::tr("'%1' has painted data, which a prefab cannot hold.").arg(level.displayName(id))};
    }
    Entities content = withNewIds(members, document.catalog(), idInPrefab);
    for (const QString& property : ownRootProperties())
        content[prefabRootId()].placement.remove(property);
    if (isItsInstance) {
        // An instance does not show which of its parts are prefabs themselves.
        content[prefabRootId()].components.remove(linkName());
        const Entities old = before.templateOf(source);
        for (const auto& [id, entity] : old.asKeyValueRange()) {
            if (entity.has<PrefabLink>() && content.contains(id))
                content[id].components.insert(linkName(), entity.components[linkName()]);
        }
    }
    if (uses(level.prefabs, content, source))
        return Error{Text::tr("A prefab cannot contain itself.")};

    Prefabs prefabs = level.prefabs;
    prefabs.insert(source, before.collapse(content));
    Entities stored = before.collapse(level.entities);
    for (const EntityId& id : members.keys())
        stored.remove(id);
    stored.insert(root, bareRoot(members[root], source));
    Entities after = PrefabResolver(prefabs, document.catalog()).expand(stored);
    // What refers to a member from outside follows it to its new id.
    for (Entity& entity : after) {
        entity.visitTexts(document.catalog(), PropertyKind::Entity, [&](const Property&, QString& text) {
            if (members.contains(EntityId(text)))
                text = partId(root, idInPrefab(EntityId(text))).text();
        });
    }

    Transaction transaction(document, stepName);
    transaction.setPrefabs(prefabs);
    SKERRY_CHECK(transaction.replace(statesBetween(level.entities, after)));
    transaction.commit();
    return {};
}

} // namespace

QString prefabName(const AssetPath& source)
{
    return QFileInfo(source.text()).baseName();
}

Status makePrefab(Document& document, const EntityId& root, const QString& name)
{
    SKERRY_CHECK(checkFileName(name));
    const AssetPath source("prefabs/" + name + ".prefab.yaml");
    if (document.level().prefabs.contains(source) ||
        QFileInfo::exists(document.file().projectFolder() + '/' + source.text()))
        return Error{Text::tr("There is a prefab of that name already."), source.text()};
    if (instanceOf(document.level().entities, root).value_or(root) != root)
        return Error{Text::tr("This is a part of a prefab. Duplicate it, or unpack the instance, first.")};
    return storeAsPrefab(document, root, source, Text::tr("Make Prefab"));
}

Status applyInstance(Document& document, const EntityId& instance)
{
    return storeAsPrefab(document, instance, document.level().entities[instance].get<PrefabLink>().source,
                         Text::tr("Apply to Prefab"));
}

Status addInstance(Document& document, const AssetPath& source, glm::vec3 position)
{
    Transaction transaction(document, Text::tr("Add %1").arg(prefabName(source)));
    SKERRY_CHECK(transaction.usePrefab(source));
    const EntityId id = document.unusedId();
    const Entity root = bareRoot({{{"name", prefabName(source)}, {"position", position}}}, source);
    SKERRY_CHECK(transaction.replace(
        statesBetween({}, PrefabResolver(document.level().prefabs, document.catalog()).expand({{id, root}}))));
    document.select({id});
    transaction.commit();
    return {};
}

Status revertInstance(Document& document, const EntityId& instance)
{
    const Entity root = document.level().entities[instance];
    const AssetPath source = root.get<PrefabLink>().source;
    Transaction transaction(document, Text::tr("Revert to Prefab"));
    SKERRY_CHECK(transaction.usePrefab(source));
    const Entities plain =
        PrefabResolver(document.level().prefabs, document.catalog()).expand({{instance, bareRoot(root, source)}});
    SKERRY_CHECK(transaction.replace(statesBetween({}, plain)));
    transaction.commit();
    return {};
}

void unpackInstance(Document& document, const EntityId& instance)
{
    Transaction transaction(document, Text::tr("Unpack Prefab"));
    transaction.setComponent(instance, linkName(), std::nullopt);
    transaction.commit();
}

std::optional<Entity> inheritedBy(const Document& document, const EntityId& id)
{
    const Level& level = document.level();
    const auto instance = instanceOf(level.entities, id);
    if (!instance)
        return std::nullopt;
    const Entities base = PrefabResolver(level.prefabs, document.catalog())
                              .baseOf(*instance, level.entities[*instance].get<PrefabLink>().source);
    return base.contains(id) ? std::optional(base[id]) : std::nullopt;
}

} // namespace skerry
