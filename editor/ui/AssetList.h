#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// The importable files under `assets/`, then those of the starter kit, each by name.
std::vector<AssetReference> listAssets(const Project& project, const EditorRegistry& registry);

} // namespace skerry
