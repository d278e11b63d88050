#include "plugins/puzzle/editor/Obstacle.h"

#include "plugins/puzzle/runtime/Solver.h"
#include "runtime/core/Text.h"

namespace skerry::puzzle {

namespace {

Layers layersOf(std::span<const Region> regions)
{
    Layers layers{};
    for (const Region& region : regions)
        layers.at(region.layer) |= region.cells;
    return layers;
}

Layers alone(const Region& region)
{
    return layersOf({&region, 1});
}

int rowOf(const Region& region)
{
    return CellSet::cellAt(region.cells.first()).y;
}

QString placeOf(const Region& region)
{
    const Cell first = CellSet::cellAt(region.cells.first()) + 1;
    return (region.layer == 0 ? Text::tr("row %1, column %2 of the front layer")
                              : Text::tr("row %1, column %2 of the back layer"))
        .arg(first.y)
        .arg(first.x);
}

bool isImpossible(const Layers& layers, PieceCounts supply, Effort& effort)
{
    return effort.lend(100 * Effort::millisecond, [&](Effort& part) { return solve(layers, supply, part).verdict; }) ==
           Verdict::Unsolvable;
}

std::optional<Obstacle> oddArea(std::vector<Region> regions)
{
    std::erase_if(regions, [](const Region& region) { return region.cells.count() % 4 == 0; });
    if (regions.empty())
        return std::nullopt;
    return Obstacle{layersOf(regions),
                    Text::tr("The region at %1 has an area of %2, which is no multiple of four.")
                        .arg(placeOf(regions.front()))
                        .arg(regions.front().cells.count()),
                    rowOf(regions.front())};
}

/// The first region that is impossible by itself, narrowed to a knot if it has one.
std::optional<Obstacle> loneRegion(const std::vector<Region>& regions, const Supply& supply, Effort& effort)
{
    const auto found = std::ranges::find_if(
        regions, [&](const Region& region) { return isImpossible(alone(region), supply.byShape(), effort); });
    if (found == regions.end())
        return std::nullopt;
    const Region knot{found->layer, findKnot(found->cells, supply.byShape(), effort)};
    if (knot.cells.isEmpty())
        return Obstacle{alone(*found),
                        (supply.isAny ? Text::tr("The region at %1 cannot be cut into pieces.")
                                      : Text::tr("The region at %1 cannot be cut into the pieces of the supply."))
                            .arg(placeOf(*found)),
                        supply.isAny ? rowOf(*found) : -1};
    return Obstacle{alone(knot),
                    (supply.isAny
                         ? Text::tr("The cells from %1 on cannot all be covered, however pieces are laid.")
                         : Text::tr("The cells from %1 on cannot all be covered with the pieces of the supply."))
                        .arg(placeOf(knot)),
                    supply.isAny ? rowOf(knot) : -1};
}

/// Regions that compete for the same pieces, less each one that has no part in that.
Obstacle rivals(std::vector<Region> regions, PieceCounts supply, Effort& effort)
{
    for (auto i = std::ssize(regions) - 1; i >= 0; --i) {
        std::vector<Region> others = regions;
        others.erase(others.begin() + i);
        if (isImpossible(layersOf(others), supply, effort))
            regions = std::move(others);
    }
    QStringList places;
    std::ranges::transform(regions, std::back_inserter(places), placeOf);
    constexpr int mostPlaces = 3;
    const QString list = places.mid(0, mostPlaces).join("; ") + (places.size() > mostPlaces ? "; …" : "");
    return {layersOf(regions), Text::tr("The supply lacks the shapes to fill these regions together: %1.").arg(list)};
}

} // namespace

Error Obstacle::errorIn(const PatternFile& file) const
{
    return row < 0 ? file.errorAtKey("pieces", reason) : file.errorAtRow(row, reason);
}

Obstacle findObstacle(const Pattern& pattern, Effort& effort)
{
    const std::vector<Region> regions = regionsOf(pattern.layers);
    if (auto obstacle = oddArea(regions))
        return *obstacle;
    if (auto obstacle = loneRegion(regions, {}, effort))
        return *obstacle;
    const PieceCounts supply = pattern.supply.byShape();
    if (const int needed = pattern.layers.count() / 4; supply.total() < needed)
        return {pattern.layers,
                Text::tr("The pattern takes %1 pieces, but the supply has %2.").arg(needed).arg(supply.total())};
    if (auto obstacle = loneRegion(regions, pattern.supply, effort))
        return *obstacle;
    return rivals(regions, supply, effort);
}

} // namespace skerry::puzzle
