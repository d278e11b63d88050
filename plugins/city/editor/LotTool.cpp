#include "plugins/city/editor/LotTool.h"

#include "editor/tools/Sketching.h"

namespace skerry::city {

namespace {

void outlineLot(Frame& frame, const LevelCity& city, glm::vec2 point, glm::vec4 color)
{
    const Lot& lot = city.plan->lots[city.plan->lotNear(point)];
    const float top = static_cast<float>(lot.levelOf(lot.floors())) / cellsPerMetre;
    const std::array<glm::vec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    const auto corner = [&](size_t i, float height) {
        return city.toWorld(lot.center() + corners[i] * lot.metres() / 2.0F, height);
    };
    for (size_t i = 0; i < 4; ++i) {
        drawLine(frame, corner(i, 0), corner(i + 1, 0), color);
        drawLine(frame, corner(i, top), corner(i + 1, top), color);
        drawLine(frame, corner(i, 0), corner(i, top), color);
    }
}

} // namespace

bool LotTool::hover(const Pointer& pointer)
{
    const auto before = std::exchange(m_hovered, std::nullopt);
    if (const auto city = currentCity(m_bench); city && city->plan) {
        if (const auto hit = m_bench.stage().raycast(pointer.ray(), [&](const EntityId& id) { return id == city->id; }))
            m_hovered = city->plan->lots[city->plan->lotNear(city->toPlan(pointer.ray().at(hit->distance)))].center();
    }
    return m_hovered != before;
}

void LotTool::press(const Pointer& pointer)
{
    hover(pointer);
    m_chosen->point = m_hovered;
    m_bench.showDock(cityDockName, "lot");
}

void LotTool::draw(Frame& frame)
{
    const auto city = currentCity(m_bench);
    if (!city || !city->plan)
        return;
    if (m_hovered && m_hovered != m_chosen->point)
        outlineLot(frame, *city, *m_hovered, {1, 1, 1, 0.7F});
    if (m_chosen->point)
        outlineLot(frame, *city, *m_chosen->point, activeColor);
}

QString LotTool::hint() const
{
    return currentCity(m_bench) ? Text::tr("Click a lot to lock, re-roll, clear or override it in the City dock.")
                                : Text::tr("This level has no city. Add one from the palette.");
}

} // namespace skerry::city
