#include "runtime/navigation/Outlines.h"

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/Recast.h>
#include <recastnavigation/RecastAlloc.h>

#include <algorithm>
#include <span>
#include <vector>

namespace skerry {

namespace {

/// Recast's corners: a place in cells, and in `w` the region across the edge that ends there, with flags.
using Outline = std::vector<glm::ivec4>;

Outline outlineOf(const int* numbers, int count)
{
    Outline outline(count);
    for (int i = 0; i < count; ++i)
        outline[i] = glm::make_vec4(numbers + 4 * i);
    return outline;
}

int turnAt(glm::ivec4 from, glm::ivec4 via, glm::ivec4 to)
{
    return (via.x - from.x) * (to.z - from.z) - (to.x - from.x) * (via.z - from.z);
}

bool liesOn(glm::ivec4 point, glm::ivec4 from, glm::ivec4 to)
{
    return turnAt(from, to, point) == 0 &&
           (point.x - from.x) * (point.x - to.x) + (point.z - from.z) * (point.z - to.z) <= 0;
}

/// Whether it goes round the right way, and neither crosses nor touches itself.
bool isSound(const Outline& outline)
{
    const size_t count = outline.size();
    int area = 0;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        const glm::ivec4 from = outline[before];
        const glm::ivec4 to = outline[i];
        area += turnAt(outline.front(), from, to);
        for (size_t j = 0, beforeJ = count - 1; j < count; beforeJ = j++) {
            const glm::ivec4 one = outline[beforeJ];
            const glm::ivec4 other = outline[j];
            const auto areApart = [](int first, int second) {
                return (first < 0 && second > 0) || (first > 0 && second < 0);
            };
            if ((j != i && j != before && liesOn(other, from, to)) ||
                (areApart(turnAt(from, to, one), turnAt(from, to, other)) &&
                 areApart(turnAt(one, other, from), turnAt(one, other, to))))
                return false;
        }
    }
    return area < 0;
}

/// Every corner of the cells, and every change of neighbour.
Outline exactOutline(const rcContour& contour)
{
    const Outline raw = outlineOf(contour.rverts, contour.nrverts);
    Outline corners;
    for (size_t i = 0; i < raw.size(); ++i) {
        const glm::ivec4 next = raw[(i + 1) % raw.size()];
        if (turnAt(raw[(i + raw.size() - 1) % raw.size()], raw[i], next) != 0 ||
            ((raw[i].w ^ next.w) & RC_CONTOUR_REG_MASK) != 0)
            corners.push_back(raw[i]);
    }
    return corners;
}

/// Detour joins an edge to four polygons of the next tile at most, so none may run the whole side of a tile.
void splitTileSides(Outline& outline, const rcContour& contour, int side)
{
    const int middle = side / 2;
    for (const glm::ivec4 split :
         {glm::ivec4(0, 0, middle, 0), {side, 0, middle, 0}, {middle, 0, 0, 0}, {middle, 0, side, 0}}) {
        const auto isThere = [&](glm::ivec4 corner) { return corner.x == split.x && corner.z == split.z; };
        for (size_t i = 0, before = outline.size() - 1; i < outline.size(); before = i++) {
            if (!liesOn(split, outline[before], outline[i]) || isThere(outline[before]) || isThere(outline[i]))
                continue;
            const Outline raw = outlineOf(contour.rverts, contour.nrverts);
            if (const auto corner = std::ranges::find_if(raw, isThere); corner != raw.end())
                outline.insert(outline.begin() + static_cast<ptrdiff_t>(i), *corner);
            break;
        }
    }
}

} // namespace

void mendOutlines(rcContourSet& contours)
{
    for (rcContour& contour : std::span(contours.conts, contours.nconts)) {
        Outline outline = outlineOf(contour.verts, contour.nverts);
        if (outline.empty())
            continue;
        // The two sides of a narrow passage are simplified without regard to each other.
        if (!isSound(outline))
            outline = exactOutline(contour);
        splitTileSides(outline, contour, contours.width);
        // Recast would take out the corners on the tile's sides, and with some of them the way to the next tile.
        for (glm::ivec4& corner : outline)
            corner.w &= ~RC_BORDER_VERTEX;

        if (std::ssize(outline) > contour.nverts) {
            rcFree(contour.verts);
            contour.verts = static_cast<int*>(rcAlloc(outline.size() * sizeof(glm::ivec4), RC_ALLOC_PERM));
        }
        contour.nverts = static_cast<int>(outline.size());
        std::copy_n(glm::value_ptr(outline.front()), 4 * outline.size(), contour.verts);
    }
}

} // namespace skerry
