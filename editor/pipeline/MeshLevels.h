#pragma once

#include "runtime/scene/Model.h"

namespace skerry {

/// Gives each part of a model, resting and skinned, the levels of detail that are worth having.
void addLevelsOfDetail(Model::Data& model);

} // namespace skerry
