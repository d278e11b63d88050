#pragma once

#include "resources/kit/Model.h"

#include <QImage>

namespace skerry::kit {

// A picture of an item for the inventory, with an ink outline. What lies along Z, as weapons do, is shown from the
// side.
QImage makeIcon(const Model& model);

} // namespace skerry::kit
