#pragma once

#include "editor/pipeline/Importer.h"

namespace skerry::puzzle {

inline constexpr auto patternDock = "patterns";

Importer patternImporter();

} // namespace skerry::puzzle
