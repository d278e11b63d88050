#include "plugins/terrain/editor/RowFollowing.h"

#include "plugins/terrain/runtime/Terrain.h"
#include "plugins/terrain/runtime/TileFormat.h"

namespace skerry {

namespace {

/// For each old row its new place, or -1. Empty unless every new row is an old one, and some place has changed.
template <typename Item>
std::vector<int> newPlaces(const std::vector<Item>& before, const std::vector<Item>& after)
{
    std::vector<int> places(before.size(), -1);
    for (int place = 0; place < std::ssize(after); ++place) {
        size_t old = 0;
        while (old < before.size() && (places[old] >= 0 || before[old] != after[place]))
            ++old;
        if (old == before.size())
            return {};
        places[old] = place;
    }
    return before == after ? std::vector<int>() : places;
}

Paint movedPaint(const Paint& paint, const std::vector<int>& places)
{
    Paint moved{};
    for (size_t layer = 0; layer < places.size(); ++layer) {
        if (places[layer] >= 0)
            moved[places[layer]] = paint[layer];
    }
    return moved;
}

uint16_t movedKinds(uint16_t kinds, const std::vector<int>& places)
{
    unsigned moved = 0;
    for (size_t kind = 0; kind < places.size(); ++kind) {
        if (places[kind] >= 0 && (kinds >> kind & 1U))
            moved |= 1U << static_cast<unsigned>(places[kind]);
    }
    return static_cast<uint16_t>(moved);
}

/// Soils and paths count layers from 1, and 0 is none.
void followLayerNumbers(Entity& entity, const std::vector<int>& places)
{
    const auto terrain = entity.get<Terrain>();
    const auto movedNumber = [&](int number) {
        return number >= 1 && number <= std::ssize(places) ? places[number - 1] + 1 : number;
    };
    Fields& fields = entity.mutableFields(typeOf<Terrain>().name);
    for (size_t i = 0; i < terrain.paths.size(); ++i) {
        if (const int layer = movedNumber(terrain.paths[i].layer); layer != terrain.paths[i].layer)
            std::get<Rows>(fields["paths"])[i].fields["layer"] = layer;
    }
    const QStringList& soils = typeOf<PlantKind>().find("soil")->choices;
    for (size_t i = 0; i < terrain.plants.size(); ++i) {
        // With its layer gone, a soil is one place before the first layer: unpainted.
        const int number = static_cast<int>(terrain.plants[i].soil) - static_cast<int>(Soil::Unpainted);
        if (movedNumber(number) == number)
            continue;
        fields["plants"] = fields.value("plants", typeOf<Terrain>().complete(fields)["plants"]);
        std::get<Rows>(fields["plants"])[i].fields["soil"] =
            soils[movedNumber(number) + static_cast<int>(Soil::Unpainted)];
    }
}

} // namespace

Entity followTerrainRows(const Entity& before, Entity after)
{
    const auto was = before.get<Terrain>();
    const auto now = after.get<Terrain>();
    if (const std::vector<int> places = newPlaces(was.layers, now.layers); !places.empty()) {
        after.tiles.apply(
            withPaintChanged(after.tiles.all(), [&](Paint& paint) { paint = movedPaint(paint, places); }));
        followLayerNumbers(after, places);
    }
    if (const std::vector<int> places = newPlaces(was.plants, now.plants); !places.empty()) {
        after.tiles.apply(withGrowthChanged(after.tiles.all(), [&](Growth& growth) {
            growth = {movedKinds(growth.sown, places), movedKinds(growth.bare, places)};
        }));
    }
    return after;
}

} // namespace skerry
