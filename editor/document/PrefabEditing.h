#pragma once

#include "editor/document/Document.h"

// Each of these is one undo step. A prefab's file is written when the level is saved.

namespace skerry {

/// Makes `prefabs/NAME.prefab.yaml` of an entity and its descendants, which become its first instance.
Status makePrefab(Document& document, const EntityId& root, const QString& name);

Status addInstance(Document& document, const AssetPath& source, glm::vec3 position);

/// Makes the prefab like this instance, children that were added to it included. Other instances keep their overrides.
Status applyInstance(Document& document, const EntityId& instance);

/// Drops every override but the root's name and place. Children that were added stay.
Status revertInstance(Document& document, const EntityId& instance);

/// Leaves ordinary entities.
void unpackInstance(Document& document, const EntityId& instance);

/// What an entity would be with no overrides; nothing if it is not from a prefab.
std::optional<Entity> inheritedBy(const Document& document, const EntityId& id);

QString prefabName(const AssetPath& source);

} // namespace skerry
