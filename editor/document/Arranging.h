#pragma once

#include "editor/document/Transaction.h"

// Edits to the structure of a level. Each is one undo step, and nothing moves unless that is the point of it.

namespace skerry {

/// Those that have no ancestor among the others.
EntityIds topmostOf(const Level& level, const EntityIds& ids);

Status reparent(Document& document, const EntityIds& ids, const EntityId& parent);

/// Puts the selection under a new entity in its middle.
void groupSelection(Document& document);
void duplicateSelection(Document& document);
void deleteSelection(Document& document);

/// Entities with their descendants, standing alone: the topmost have no parent, and their places in the world.
Entities detachedCopy(const Document& document, const EntityIds& ids);

/// Adds entities under new ids, with their references to one another kept, and selects the topmost.
Status addCopies(Document& document, const Entities& entities, const QString& stepName);

enum class Alignment : uint8_t { Lowest, Middle, Highest };

/// Lines the selection up with the one that was selected last.
void alignSelection(Document& document, int axis, Alignment alignment,
                    const std::function<Bounds(const EntityId&)>& boundsOf);

/// Moves each of the selection by what `offsetOf` gives for it.
void shiftSelection(Document& document, const QString& stepName,
                    const std::function<glm::vec3(const EntityId&)>& offsetOf);

} // namespace skerry
