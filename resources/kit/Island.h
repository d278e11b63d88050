#pragma once

#include <QImage>

namespace skerry::kit {

// A 16-bit heightmap of 160 x 160 m, centred on the origin: columns are +X, rows +Z, and white is 16 m.
QImage makeIsland();

} // namespace skerry::kit
