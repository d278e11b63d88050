#include "plugins/minds/runtime/Walker.h"

namespace skerry {

void Walker::goTo(const NavQuery& query, glm::vec3 place, float pace, float within)
{
    speed = pace;
    nearEnough = within;
    const float shift = glm::distance(place, goal);
    if (errand != Errand::None && shift < (errand == Errand::Blocked ? 1.0F : 0.1F))
        return;

    // A corridor that only ever follows its goal would trace every detour of it.
    constexpr int movesBetweenSearches = 12;
    const bool mayFollow =
        errand != Errand::None && !needsPlan && corridor.isComplete && shift < 4 && ++goalMoves < movesBetweenSearches;
    const NavSpot end = mayFollow ? query.nearest(place) : NavSpot();
    needsPlan = !end || !query.moveEnd(corridor, end);
    if (errand == Errand::None || shift >= 4)
        stuckSeconds = 0;
    goal = place;
    errand = Errand::UnderWay;
    hasCorner = false;
}

void Walker::stop()
{
    errand = Errand::None;
    needsPlan = hasCorner = false;
    corridor = {};
    swerve = {};
}

void Walker::relocate(const NavSpot& found)
{
    spot = found;
    hasCorner = false;
    const auto here = std::ranges::find(corridor.polygons, found.polygon);
    if (here != corridor.polygons.end()) {
        corridor.polygons.erase(corridor.polygons.begin(), here);
    } else if (errand != Errand::None) {
        corridor = {};
        needsPlan = true;
        errand = Errand::UnderWay;
    }
}

} // namespace skerry
