#pragma once

#include <QImage>

namespace skerry::kit {

constexpr const char* shinglesFile = "shingles.png";

// Roof tiles that repeat both ways, with the eaves toward the bottom of the image.
QImage makeShingles();

} // namespace skerry::kit
