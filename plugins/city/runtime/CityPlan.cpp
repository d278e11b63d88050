#include "plugins/city/runtime/CityPlan.h"

#include "plugins/city/runtime/CityLimits.h"
#include "plugins/city/runtime/Massing.h"

namespace skerry::city {

namespace {

/// Step 1: splits the ground with roads until every lot is small enough.
class LotSplitter {
public:
    LotSplitter(const City& city, CityPlan& plan) : m_city(city), m_plan(plan), m_alley(cellsIn(city.alleyWidth))
    {
        for (int row = 0; row < std::ssize(city.lots); ++row) {
            const LotChoice& choice = city.lots[row];
            const Rect cells{glm::round((choice.at - choice.size / 2.0F) * cellsPerMetre),
                             glm::round((choice.at + choice.size / 2.0F) * cellsPerMetre)};
            const bool fits = cells.within(plan.ground.grown(-CityPlan::ringRoad)) == cells;
            if (choice.locked && fits && !crossesLocked(cells.grown(bayPitch)))
                m_locked.push_back({.cells = cells, .choice = row});
        }
    }

    void splitAll()
    {
        split(m_plan.ground.grown(-CityPlan::ringRoad), 0, Dice(m_city.seed).of(Topic::Roads));
        for (const Lot& locked : m_locked)
            makeWayFor(locked);
    }

private:
    bool crossesLocked(const Rect& cells) const
    {
        return std::ranges::any_of(m_locked, [&](const Lot& lot) { return lot.cells.overlaps(cells); });
    }

    int roadWidth(int depth, float area) const
    {
        if (area < 3 * m_city.lotArea.y)
            return m_alley;
        return cellsIn(depth < 2 ? m_city.avenueWidth : (m_city.avenueWidth + m_city.alleyWidth) / 2);
    }

    void split(const Rect& cells, int depth, Dice dice)
    {
        constexpr float cellsPerSquareMetre = cellsPerMetre * cellsPerMetre;
        const glm::ivec2 size = cells.size();
        const float area = static_cast<float>(size.x * size.y) / cellsPerSquareMetre;
        if (area <= m_city.lotArea.y) {
            m_plan.lots.push_back({cells});
            return;
        }
        const int axis = size.x >= size.y ? 0 : 1;
        const auto shortest =
            static_cast<int>(std::ceil(m_city.lotArea.x * cellsPerSquareMetre / static_cast<float>(size[1 - axis])));
        const int width = std::max(m_alley, std::min(roadWidth(depth, area), size[axis] - 2 * shortest));
        const int free = size[axis] - width;
        const int margin = std::min(free / 2, std::max(shortest, free * 3 / 8));

        Road road{cells, 1 - axis};
        for (int attempt = 0; attempt == 0 || (attempt < 24 && crossesLocked(road.cells)); ++attempt) {
            const int least = attempt < 4 ? margin : std::min(margin, shortest);
            road.cells.min[axis] =
                cells.min[axis] + least + static_cast<int>(dice.share() * static_cast<float>(free - 2 * least));
            road.cells.max[axis] = road.cells.min[axis] + width;
        }
        m_plan.roads.push_back(road);
        int half = 0;
        for (const Rect& rest : without(cells, road.cells))
            split(rest, depth + 1, dice.of(half++));
    }

    /// Other lots give up what they have of it, and of an alley around it.
    void makeWayFor(const Lot& locked)
    {
        std::vector<Lot> kept;
        bool isPlaced = false;
        for (const Lot& lot : m_plan.lots) {
            if (lot.choice >= 0) {
                kept.push_back(lot);
                continue;
            }
            if (lot.cells.overlaps(locked.cells) && !std::exchange(isPlaced, true))
                kept.push_back(locked);
            for (const Rect& rest : without(lot.cells, locked.cells.grown(m_alley))) {
                if (rest == lot.cells || std::min(rest.size().x, rest.size().y) >= 2 * bayPitch)
                    kept.push_back({rest});
            }
        }
        if (!isPlaced)
            kept.push_back(locked);
        m_plan.lots = std::move(kept);
    }

    const City& m_city;
    CityPlan& m_plan;
    int m_alley;
    std::vector<Lot> m_locked;
};

float distanceToLot(const Lot& lot, glm::vec2 point)
{
    return glm::length(glm::max(glm::abs(point - lot.center()) - lot.metres() / 2.0F, 0.0F));
}

} // namespace

Rect Lot::stairwell() const
{
    Rect bays = Rect::of(stairs.bay);
    bays.add(Rect::of(stairs.bay + stairs.along() - stairs.outward() * (stairBays() - 1)));
    return bays;
}

int CityPlan::lotNear(glm::vec2 point) const
{
    const auto nearest = std::ranges::min_element(lots, {}, [&](const Lot& lot) { return distanceToLot(lot, point); });
    return static_cast<int>(nearest - lots.begin());
}

std::optional<int> CityPlan::lotAt(glm::vec2 point) const
{
    const int nearest = lotNear(point);
    return distanceToLot(lots[nearest], point) == 0 ? std::optional(nearest) : std::nullopt;
}

int CityPlan::buildingCount() const
{
    return static_cast<int>(std::ranges::count(lots, LotUse::Building, &Lot::use));
}

glm::vec3 CityPlan::street() const
{
    // Nothing is ever put in the metres next to a kerb.
    glm::ivec2 cell = ground.min + ringRoad / 2;
    if (!roads.empty()) {
        glm::ivec2 beside = (roads[0].cells.min + roads[0].cells.max) / 2;
        beside[1 - roads[0].axis] = roads[0].cells.min[1 - roads[0].axis] + bayPitch / 2;
        if (std::ranges::none_of(lots, [&](const Lot& lot) { return lot.cells.grown(3).contains(beside); }))
            cell = beside;
    }
    return glm::vec3(cell.x, 0, cell.y) / cellsPerMetre;
}

Result<CityPlan> planCity(const City& city)
{
    SKERRY_CHECK(checkSettings(city));
    const glm::ivec2 half = glm::floor(city.size * cellsPerMetre / 2.0F);
    CityPlan plan{{-half, half}, {}, {}, {}};
    LotSplitter(city, plan).splitAll();

    for (int row = 0; row < std::ssize(city.lots); ++row) {
        const LotChoice& choice = city.lots[row];
        const bool isInside = plan.ground.contains(glm::floor(choice.at * cellsPerMetre));
        if (Lot& lot = plan.lots[plan.lotNear(choice.at)]; !choice.locked && isInside && lot.choice < 0)
            lot.choice = row;
    }
    for (Lot& lot : plan.lots)
        shapeLot(lot, city, lot.choice >= 0 ? city.lots[lot.choice] : LotChoice());
    planBridges(plan);
    return plan;
}

} // namespace skerry::city
