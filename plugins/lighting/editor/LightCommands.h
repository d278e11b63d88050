#pragma once

#include "editor/pipeline/EditorRegistry.h"
#include "plugins/lighting/runtime/LevelLight.h"

namespace skerry::light {

/// `skerry bake light`, `skerry probe light`, and the light of an export.
void addLightCommands(EditorRegistry& registry);

/// The light on the surface at a point, as it is drawn before it is cut into bands; in the air, that of the probes.
/// Nothing where there is neither.
std::optional<glm::vec3> lightOnSurface(const LevelLight& light, const LightScene& scene, glm::vec3 point,
                                        glm::vec3 normal);

Status saveBake(const LightBake& bake, const Project& project, const QString& levelName);

} // namespace skerry::light
