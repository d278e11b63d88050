#pragma once

#include "editor/document/Document.h"

namespace skerry {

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

    /// Gives it a new, random id.
    EntityId add(const Entity& entity);

    /// With their descendants.
    void remove(const EntityIds& ids);

    /// Consecutive steps with the same non-empty `gesture` become one.
    void commit(const QString& gesture = {});

private:
    void apply(EntityStates states);

    Document& m_document;
    QString m_text;
    EntityStates m_before;
    EntityIds m_selectionBefore;
};

} // namespace skerry
