#pragma once

#include "editor/document/Workbench.h"
#include "plugins/terrain/runtime/Ground.h"

namespace skerry {

enum class Landform : uint8_t { Island, Hills, Mountains };

struct Landscape {
    Landform form = Landform::Island;
    int seed = 1;
    float relief = 0.7F;
    float featureSize = 70;
    bool plants = true;

    static PropertyTable<Landscape> table();
};

/// New heights for all of a ground. They depend on nothing but the arguments.
Result<Raster<uint16_t>> generateHeights(const Landscape& landscape, const Ground& ground, Progress& progress);

/// Reshapes the current terrain, or a new one, in the background and as one undo step. An island gets its sea and
/// beach.
void generateTerrain(Workbench& bench, const Landscape& landscape, const std::function<void()>& done = {});

} // namespace skerry
