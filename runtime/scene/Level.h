#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/scene/TileSet.h"

namespace skerry {

/// The properties that every entity has.
struct Placement {
    QString name;
    EntityId parent;
    glm::vec3 position{0};
    glm::vec3 rotation{0};
    glm::vec3 scale{1};
    bool enabled = true;
    bool hidden = false;
    bool locked = false;

    static PropertyTable<Placement> table()
    {
        using Self = Placement;
        return PropertyTable<Self>({}, Text::tr("What every entity has."))
            .text("name", &Self::name, Text::tr("Shown in the editor; the id stands in for it."))
            .entity("parent", &Self::parent, Text::tr("The entity that this one moves with."))
            .vector3("position", &Self::position, {-100000, 100000, "m"}, Text::tr("Relative to the parent."))
            .vector3("rotation", &Self::rotation, {-3600, 3600, "°"}, Text::tr("Applied about Y, then X, then Z."))
            .vector3("scale", &Self::scale, {-10000, 10000}, Text::tr("Along the entity's own axes."))
            .flag("enabled", &Self::enabled,
                  Text::tr("If not, it and its children are out of the game until a rule enables it."))
            .flag("hidden", &Self::hidden,
                  Text::tr("Not shown while editing, and nor are its children. The game is not affected."))
            .flag("locked", &Self::locked,
                  Text::tr("Cannot be picked or moved in the viewport, and nor can its children."));
    }
};

/// The component types that a level may use, by name.
using ComponentCatalog = QMap<QString, const ComponentType*>;

/// Authored data. Copies are cheap, and share until one changes.
struct Entity {
    Fields placement;
    QMap<QString, Fields> components{};
    TileSet tiles{};

    /// The empty component name stands for the placement, here and wherever a property is addressed.
    Fields fieldsOf(const QString& component) const
    {
        return component.isEmpty() ? placement : components.value(component);
    }

    template <typename T>
    bool has() const
    {
        return components.contains(tableOf<T>().name());
    }

    template <typename T>
    T get() const
    {
        return tableOf<T>().read(fieldsOf(tableOf<T>().name()));
    }

    /// Adds the component if need be.
    Fields& mutableFields(const QString& component) { return component.isEmpty() ? placement : components[component]; }

    /// Visits each set value of one kind, in the placement and in every component. `visit` may change the text.
    void visitTexts(const ComponentCatalog& catalog, PropertyKind kind,
                    const std::function<void(const Property&, QString&)>& visit);

    EntityId parent() const;
    glm::mat4 localTransform() const;

    bool operator==(const Entity&) const = default;
};

template <typename T>
Entity entityWith(const Fields& fields = {})
{
    return {{}, {{typeOf<T>().name, fields}}};
}

/// A component together with where its entity stands.
template <typename T>
struct Placed {
    EntityId id;
    T component;
    glm::mat4 transform{1};

    glm::vec3 position() const { return transform[3]; }
    float yaw() const { return yawOf(-glm::vec3(transform[2])); }
};

using Entities = QMap<EntityId, Entity>;

/// The entities of prefabs, as their files store them.
using Prefabs = QMap<AssetPath, Entities>;

struct Level {
    static constexpr int deepestHierarchy = 100;

    Entities entities;
    Fields unknown{};  ///< Top-level keys that this build does not know.
    Prefabs prefabs{}; ///< At least those that it uses. The editor saves changes to them with the level.

    glm::mat4 worldTransform(const EntityId& id) const;
    QString displayName(const EntityId& id) const;

    /// Why `parent` cannot be the parent of `id`, if it cannot.
    std::optional<QString> objectionToParent(const EntityId& id, const EntityId& parent) const;

    /// Every component of one type, in id order.
    template <typename T>
    std::vector<Placed<T>> all() const
    {
        std::vector<Placed<T>> found;
        for (auto entity = entities.begin(); entity != entities.end(); ++entity) {
            if (entity->template has<T>())
                found.push_back({entity.key(), entity->template get<T>(), worldTransform(entity.key())});
        }
        return found;
    }

    bool operator==(const Level&) const = default;
};

} // namespace skerry
