#pragma once

#include "editor/document/SwapCommand.h"

namespace skerry {

/// The states that turn one set of entities into another.
EntityStates statesBetween(const Entities& before, const Entities& after);

/// Any number of changes to a document that make one undo step. They show at once, and are taken back unless committed.
/// Entities go by id and properties by name, so no component needs an undo command of its own.
class Transaction {
public:
    Transaction(Document& document, QString text);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// No value resets the property to its default. A value that is not allowed changes nothing.
    Status set(const EntityId& id, const QString& component, const QString& property,
               const std::optional<Value>& value);

    /// No fields removes the component.
    void setComponent(const EntityId& id, const QString& component, const std::optional<Fields>& fields);

    /// Replaces the named tiles, and removes those whose bytes are empty. The others are shared with the undo step.
    void setTiles(const EntityId& id, const Tiles& changed);

    /// Adds, changes and removes many whole entities at once. Changes nothing if that would break the hierarchy.
    Status replace(const EntityStates& states);

    /// Gives it a new, random id.
    EntityId add(const Entity& entity);

    /// With their descendants.
    void remove(const EntityIds& ids);

    /// Reads a prefab into the level, unless it is there.
    Status usePrefab(const AssetPath& source);
    void setPrefabs(const Prefabs& prefabs);

    /// Consecutive steps with the same non-empty `gesture` become one.
    void commit(const QString& gesture = {});

private:
    void apply(EntityStates states);
    Status checkHierarchy(const EntityStates& states) const;

    Document& m_document;
    QString m_text;
    SwapCommand::Content m_before;
};

} // namespace skerry
