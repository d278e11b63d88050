#pragma once

#include "runtime/simulation/Actor.h"

#include <span>

namespace skerry {

/// For each actor, the velocity that eases it out of the others. The bigger of two gives way less. Those that a crowd
/// moves keep apart by themselves, so they only push.
std::vector<glm::vec3> jostle(std::span<const Actor> actors);

} // namespace skerry
