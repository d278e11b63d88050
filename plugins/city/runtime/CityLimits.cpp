#include "plugins/city/runtime/CityLimits.h"

#include "plugins/city/runtime/CityPlan.h"
#include "runtime/core/Text.h"

namespace skerry::city {

namespace {

constexpr int mostLots = 7000;
constexpr float mostFloorArea = 8e6F; // Square metres, at the coarser grain.

QString wholeText(float value)
{
    return QString::number(std::lround(value));
}

Status checkOrder(const QString& property, glm::vec2 range)
{
    if (range.x > range.y)
        return Error{Text::tr("'%1' gives the least first, but %2 is more than %3.")
                         .arg(property, numberText(range.x), numberText(range.y))};
    return {};
}

Status checkRooms(glm::vec2 size)
{
    SKERRY_CHECK(checkOrder("room_size", size));
    if (size.x < 4)
        return Error{Text::tr("A room under 4 m has no space for a way past its furniture. Raise 'room_size'.")};
    const float needed = 4 * std::round(size.x / 2) - 2;
    if (2 * std::round(size.y / 2) < needed)
        return Error{
            Text::tr("A room just over %1 m cannot be split into two of %2 m. Raise the longest 'room_size' to "
                     "%3 m, or lower the shortest.")
                .arg(numberText(size.y), numberText(size.x), wholeText(needed))};
    return {};
}

Status checkLotAreas(const City& city, glm::vec2 inner)
{
    if (inner.x * inner.y < city.lotArea.x)
        return Error{Text::tr("Inside its ring road the city has %1 m², less than one lot of %2 m². Raise 'size', or "
                              "lower 'lot_area'.")
                         .arg(wholeText(inner.x * inner.y), wholeText(city.lotArea.x))};
    // The worst case is a square, cut by an alley and by the rounding to cells on both sides of it.
    const float cut = city.alleyWidth + 0.75F;
    const float side = (cut + std::sqrt(cut * cut + 8 * city.lotArea.x)) / 2;
    if (city.lotArea.y < side * side && inner.x * inner.y > city.lotArea.y)
        return Error{Text::tr("A lot just over %1 m² cannot be split into two of %2 m² and an alley. Raise the largest "
                              "'lot_area' to %3 m², or lower the smallest.")
                         .arg(wholeText(city.lotArea.y), wholeText(city.lotArea.x), wholeText(std::ceil(side * side)))};
    if (inner.x * inner.y / city.lotArea.x > mostLots)
        return Error{Text::tr("This could make more than %1 lots. Raise 'lot_area', or lower 'size'.").arg(mostLots)};
    return {};
}

Status checkChoices(const City& city)
{
    for (size_t i = 0; i < city.lots.size(); ++i) {
        const LotChoice& lot = city.lots[i];
        Status status = lot.roomSize == glm::vec2(0) ? Status() : checkRooms(lot.roomSize);
        if (lot.floorHeight != 0 && lot.floorHeight < 3)
            status = Error{Text::tr("A floor under 3 m leaves no headroom on the stairs. Raise 'floor_height'.")};
        if (lot.locked && std::min(lot.size.x, lot.size.y) < 2)
            status = Error{Text::tr("A locked lot needs a 'size' of at least 2 m each way.")};
        if (!status)
            return Error{Text::tr("Lot %1 of 'lots': %2").arg(QString::number(i + 1), status.error().message)};
    }
    return {};
}

} // namespace

Status checkSettings(const City& city)
{
    SKERRY_CHECK(checkOrder("lot_area", city.lotArea));
    SKERRY_CHECK(checkOrder("floors", city.floors));
    SKERRY_CHECK(checkRooms(city.roomSize));
    if (city.alleyWidth > city.avenueWidth)
        return Error{Text::tr("Alleys of %1 m would be wider than avenues of %2 m. Lower 'alley_width'.")
                         .arg(numberText(city.alleyWidth), numberText(city.avenueWidth))};
    const glm::vec2 inner =
        glm::floor(city.size * cellsPerMetre / 2.0F - float{CityPlan::ringRoad}) * 2.0F / cellsPerMetre;
    SKERRY_CHECK(checkLotAreas(city, inner));

    const float limit = mostFloorArea / static_cast<float>(city.voxelsPerCell() * city.voxelsPerCell());
    if (const float area = inner.x * inner.y * (city.floors.x + city.floors.y) / 2; area > limit)
        return Error{
            Text::tr("That is about %1 m² of floors, and the limit at this voxel size is %2 m². Lower 'size' or "
                     "'floors'.")
                .arg(wholeText(area), wholeText(limit))};
    return checkChoices(city);
}

} // namespace skerry::city
