#pragma once

#include "runtime/draw/Frame.h"

class QImage;

namespace skerry {

/// A small picture of some meshes, seen from above a front corner and filling a transparent square. It is drawn on the
/// processor, so that any thread can make one while the renderer is busy with the viewport. Instances are ignored.
QImage thumbnailOf(std::span<const Frame::Draw> draws, int side);

} // namespace skerry
