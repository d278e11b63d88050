#pragma once

#include "runtime/core/Geometry.h"

#include <vector>

namespace skerry {

/// A square of upright columns. Column (x, z) covers `origin + (x, z) * cellSize` up to the next one.
struct ColumnGrid {
    glm::vec2 origin{}; ///< World X and Z, on a multiple of the cell size.
    float cellSize = 0;
    int side = 0;
};

/// A solid stretch of one column, between two world heights. Its top is level, and can be stood on.
struct SolidSpan {
    uint16_t x = 0;
    uint16_t z = 0;
    float bottom = 0;
    float top = 0;
};

/// A geometry source that derives from this too hands the navmesh its solids as they are, which spares making
/// triangles of voxels and voxels of triangles again.
class SpanSource {
public:
    virtual ~SpanSource() = default;

    /// Appends the spans of whatever cuts into each column; merely touching its side does not count. They may come in
    /// any order and overlap, but whole runs, row by row and from the bottom up, are quickest.
    /// False, with nothing appended, asks for the triangles to be used instead, as for a source that is tilted.
    virtual bool collectSpans(const ColumnGrid& grid, std::vector<SolidSpan>& spans) const = 0;
};

} // namespace skerry
