#pragma once

#include <QPainterPath>

namespace skerry {

/// A pictogram in the unit square; empty for a name that has none.
QPainterPath hudIcon(const QString& name);

} // namespace skerry
