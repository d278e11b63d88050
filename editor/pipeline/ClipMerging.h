#pragma once

#include "runtime/scene/Model.h"

namespace skerry {

/// The clips of `source`, made to move the nodes of `model` that have the same names. Clips that move none are left
/// out, and so are the poses that exporters put beside a real clip. A lone clip is called `name`.
std::vector<Clip> clipsFittedTo(const Model::Data& model, const Model::Data& source, const QString& name);

} // namespace skerry
