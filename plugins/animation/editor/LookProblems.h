#pragma once

#include "plugins/animation/editor/LookFields.h"
#include "plugins/animation/runtime/Puppet.h"
#include "runtime/scene/Problem.h"
#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

/// Missing clips, bones and sounds, of the level's characters and of the archetypes that it uses. Each is named once.
Problems findLookProblems(const Level& level, const AssetStore& assets, const RuntimeRegistry& registry,
                          PuppetStore& puppets);

} // namespace skerry
