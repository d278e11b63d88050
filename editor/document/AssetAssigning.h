#pragma once

#include "editor/document/Workbench.h"

namespace skerry {

bool takesMaterial(const Entity& entity, const ComponentCatalog& catalog);

/// Gives entities a material, as one undo step. On a model it goes to the slot that the ray meets, or to every slot
/// if there is no ray.
Status assignMaterial(Workbench& bench, const EntityIds& ids, const AssetPath& material, const std::optional<Ray>& ray);

/// Points all that uses one asset in the open level at another, as one undo step.
Status relinkAsset(Document& document, const AssetPath& from, const AssetPath& to);

} // namespace skerry
