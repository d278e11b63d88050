#pragma once

#include "editor/pipeline/Importer.h"
#include "runtime/draw/Material.h"

class QImage;

namespace skerry {

/// Scales down an image that is larger than every graphics card can take.
Texture textureFrom(QImage image);

Result<Texture> readTexture(const QString& path);

Importer textureImporter();

} // namespace skerry
