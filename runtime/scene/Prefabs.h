#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Problem.h"

// In memory an instance of a prefab is ordinary entities: its root, and a part "ROOT/PART" for each other entity of
// the prefab. A file holds only what an instance overrides, so it follows later changes to its prefab.

namespace skerry {

/// What an instance does without: a whole part, one of its components, or the prefab's value of one property.
struct PrefabOmission {
    QString part;
    QString component;
    QString property;

    static PropertyTable<PrefabOmission> table()
    {
        using Self = PrefabOmission;
        return PropertyTable<Self>("omission", Text::tr("Something of the prefab that this instance does without."))
            .text("part", &Self::part, Text::tr("An id in the prefab."))
            .text("component", &Self::component, Text::tr("Only this component of the part."))
            .text("property", &Self::property, Text::tr("Only the prefab's value of this property."));
    }
};

struct PrefabLink {
    AssetPath source;
    std::vector<PrefabOmission> without;

    static constexpr auto kind = "prefab";

    static PropertyTable<PrefabLink> table()
    {
        using Self = PrefabLink;
        return PropertyTable<Self>(
                   "prefab",
                   Text::tr("Makes the entity an instance of a prefab. Whatever else it sets is an override."))
            .asset("source", &Self::source, kind, Text::tr("A file in prefabs/."))
            .list("without", &Self::without, 100000, Text::tr("The editor writes this."));
    }
};

/// The id of the entity that every prefab is built on.
EntityId prefabRootId();

/// The id that a part of a prefab has in an instance.
EntityId partId(const EntityId& instance, const EntityId& part);

/// The instance that an entity is the root or a part of.
std::optional<EntityId> instanceOf(const Entities& entities, const EntityId& id);

/// Changes ids, and every reference to them.
Entities withNewIds(const Entities& entities, const ComponentCatalog& catalog,
                    const std::function<EntityId(const EntityId&)>& newId);

/// Converts between the two forms of a level's entities.
class PrefabResolver {
public:
    PrefabResolver(Prefabs prefabs, ComponentCatalog catalog)
        : m_prefabs(std::move(prefabs)), m_catalog(std::move(catalog))
    {}

    /// Instances whose prefab is missing stay as they are stored.
    Entities expand(Entities stored);
    Entities collapse(Entities expanded);

    /// A prefab with the prefabs in it expanded; empty if it is missing.
    Entities templateOf(const AssetPath& source);

    /// What an instance would be with no overrides.
    Entities baseOf(const EntityId& instance, const AssetPath& source);

    /// Those of expand(), without file or line.
    const Problems& problems() const { return m_problems; }

private:
    void adoptOrphans(Entities& entities, const Entities& bases);

    Prefabs m_prefabs;
    ComponentCatalog m_catalog;
    Prefabs m_templates;
    Problems m_problems;
};

/// The properties of an instance's root that are always its own, and never its prefab's.
QStringList ownRootProperties();

} // namespace skerry
