#include "plugins/terrain/editor/TerrainTool.h"

namespace skerry {

void TerrainTool::choose(int option)
{
    if (std::exchange(m_chosen, option) != option && changed)
        changed();
}

void TerrainTool::set(const QString& property, const std::optional<Value>& value)
{
    setField(m_settings, property, value);
    if (changed)
        changed();
}

std::optional<LevelTerrain> TerrainTool::editableTerrain() const
{
    const auto terrain = currentTerrain(m_bench);
    return terrain && terrain->scenery->damage().isEmpty() ? terrain : std::nullopt;
}

QString TerrainTool::hintOr(const QString& usage) const
{
    const auto terrain = currentTerrain(m_bench);
    if (!terrain)
        return Text::tr("This level has no terrain. Add one, or use Tools > Generate Terrain.");
    return terrain->scenery->damage().isEmpty() ? usage : terrain->scenery->damage().first().message;
}

void TerrainTool::drawLine(Frame& frame, const LevelTerrain& terrain, const std::vector<glm::vec3>& points,
                           glm::vec4 color, float width) const
{
    const View view{frame.camera(), frame.size()};
    for (size_t i = 1; i < points.size(); ++i) {
        const glm::vec3 from = terrain.toWorld(points[i - 1]);
        const float radius = 0.16F * width * view.handleUnitAt(from);
        frame.add(m_rod, m_ink, {rodTransform(from, terrain.toWorld(points[i]), radius), color});
    }
}

} // namespace skerry
