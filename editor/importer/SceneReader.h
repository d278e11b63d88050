#pragma once

#include "editor/importer/ModelFiles.h"
#include "runtime/scene/Model.h"

#include <assimp/scene.h>

namespace skerry {

/// Turns Assimp's scene into Skerry's model: one part for each material, and a rig if there are clips.
Result<Model::Data> readScene(const aiScene& scene, const ModelImportJob& job, ModelFiles& files);

} // namespace skerry
