#include "runtime/navigation/Columns.h"

#include "runtime/navigation/SpanSource.h"

#include <recastnavigation/Recast.h>

#include <numeric>

namespace skerry {

namespace {

/// In cell heights. It keeps a floor at a round height from counting as the cell above.
constexpr float slack = 0.1F;

int cellsBelow(float height)
{
    // Truncation is much quicker than std::floor, and is the same above the offset.
    constexpr int offset = 1 << 24;
    return static_cast<int>(static_cast<double>(height * (1 / NavGrid::cellHeight) + slack) + offset) - offset;
}

int cellsAbove(float height)
{
    return -cellsBelow(-height);
}

Error tooTall()
{
    return {Text::tr("the geometry there spans more than %1 m of height")
                .arg(static_cast<int>(RC_SPAN_MAX_HEIGHT * NavGrid::cellHeight))};
}

int climbOf(const NavSettings& settings)
{
    return cellsBelow(settings.agentClimb);
}

} // namespace

Result<Columns> Columns::of(const GeometrySources& sources, const NavSettings& settings, const NavGrid& grid,
                            glm::ivec2 firstCell, int side)
{
    // Kept between calls, since growing them would cost as much as filling them.
    thread_local std::vector<SolidSpan> spans;
    thread_local std::vector<Triangle> triangles;
    thread_local std::vector<Entry> entries;
    spans.clear();
    triangles.clear();

    const Bounds region = grid.columnsFrom(firstCell, side);
    for (const auto& source : sources) {
        if (!source->bounds().overlaps(region))
            continue;
        const auto* spanSource = dynamic_cast<const SpanSource*>(source.get());
        if (!spanSource || !spanSource->collectSpans({{region.min.x, region.min.z}, grid.cellSize, side}, spans))
            source->collectTriangles(region, triangles);
    }

    entries.resize(spans.size());
    std::ranges::transform(spans, entries.begin(), [side](const SolidSpan& span) {
        return Entry{span.x + span.z * side, {cellsBelow(span.bottom), cellsAbove(span.top), true}};
    });
    if (!triangles.empty())
        SKERRY_CHECK(rasterise(triangles, region, side, settings, entries));

    Columns columns;
    columns.m_firstCell = firstCell;
    columns.m_side = side;
    columns.sortIntoColumns(entries);
    columns.merge(climbOf(settings));
    if (!entries.empty() && columns.m_highest - columns.m_lowest > RC_SPAN_MAX_HEIGHT)
        return tooTall();
    return columns;
}

Status Columns::rasterise(const std::vector<Triangle>& triangles, Bounds region, int side, const NavSettings& settings,
                          std::vector<Entry>& entries)
{
    const float leastLevel = std::cos(glm::radians(settings.agentSlope));
    std::vector<unsigned char> areas;
    areas.reserve(triangles.size());
    Bounds extent;
    for (const Triangle& triangle : triangles) {
        const glm::vec3 normal = directionOf(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
        // Collision is two-sided, so a floor that was modelled upside down still carries agents.
        areas.push_back(std::abs(normal.y) > leastLevel ? RC_WALKABLE_AREA : RC_NULL_AREA);
        for (const glm::vec3& corner : triangle)
            extent.add(corner);
    }
    if (extent.size().y > (RC_SPAN_MAX_HEIGHT - 3) * NavGrid::cellHeight)
        return tooTall();

    // Recast heaps what lies before its first row and column into them, so it gets one more of each.
    const int base = cellsBelow(extent.min.y) - 2;
    region.min = {region.min.x - settings.cellSize, (static_cast<float>(base) + slack) * NavGrid::cellHeight,
                  region.min.z - settings.cellSize};
    region.max.y = extent.max.y + NavGrid::cellHeight;
    rcContext context(false);
    rcHeightfield field;
    if (!rcCreateHeightfield(&context, field, side + 1, side + 1, &region.min.x, &region.max.x, settings.cellSize,
                             NavGrid::cellHeight) ||
        !rcRasterizeTriangles(&context, &triangles[0][0].x, areas.data(), static_cast<int>(areas.size()), field,
                              climbOf(settings)))
        return Error{Text::tr("there is not enough memory")};

    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x) {
            for (const rcSpan* span = field.spans[x + 1 + (z + 1) * (side + 1)]; span; span = span->next) {
                entries.push_back({x + z * side,
                                   {base + static_cast<int>(span->smin), base + static_cast<int>(span->smax),
                                    span->area != RC_NULL_AREA}});
            }
        }
    }
    return {};
}

void Columns::sortIntoColumns(const std::vector<Entry>& entries)
{
    m_starts.assign(m_side * m_side + 2, 0);
    for (const Entry& entry : entries)
        ++m_starts[entry.column + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_solids.resize(entries.size());
    for (const Entry& entry : entries)
        m_solids[m_starts[entry.column + 1]++] = entry.solid;
}

void Columns::merge(int climb)
{
    const auto isLower = [](const Solid& one, const Solid& other) {
        return std::tie(one.bottom, one.top, one.isFloor) < std::tie(other.bottom, other.top, other.isFloor);
    };
    uint32_t kept = 0;
    for (int column = 0; column < m_side * m_side; ++column) {
        const std::span<Solid> solids(m_solids.data() + m_starts[column], m_solids.data() + m_starts[column + 1]);
        m_starts[column] = kept;
        if (solids.empty())
            continue;
        if (!std::ranges::is_sorted(solids, isLower))
            std::ranges::sort(solids, isLower);
        Solid last = solids.front();
        m_lowest = std::min(m_lowest, last.bottom);
        for (Solid next : solids.subspan(1)) {
            // What lies within a step of a floor can be stood on, whatever its slope.
            if (std::abs(next.top - last.top) <= climb)
                next.isFloor = next.isFloor || last.isFloor;
            else if (next.top < last.top)
                continue;
            if (next.bottom > last.top)
                m_solids[kept++] = std::exchange(last, next);
            else
                last = {last.bottom, std::max(last.top, next.top), next.isFloor};
        }
        m_solids[kept++] = last;
        m_highest = std::max(m_highest, last.top);
    }
    m_starts[m_side * m_side] = kept;
    m_solids.resize(kept);
}

} // namespace skerry
