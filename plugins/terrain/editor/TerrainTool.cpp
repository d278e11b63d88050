#include "plugins/terrain/editor/TerrainTool.h"

namespace skerry {

void TerrainTool::choose(int option)
{
    if (std::exchange(m_memory->chosen, option) != option && changed)
        changed();
}

void TerrainTool::set(const QString& property, const std::optional<Value>& value)
{
    setField(m_memory->settings, property, value);
    if (changed)
        changed();
}

void TerrainTool::recall(const QString& name)
{
    if (const auto earlier = m_bench.property(qPrintable(name)).value<std::shared_ptr<Memory>>())
        m_memory = earlier;
    m_bench.setProperty(qPrintable(name), QVariant::fromValue(m_memory));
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

void TerrainTool::drawOn(Frame& frame, const LevelTerrain& terrain, std::vector<glm::vec3> points, glm::vec4 color)
{
    for (glm::vec3& point : points)
        point = terrain.toWorld(point);
    drawPolyline(frame, points, color, 0.18F);
}

} // namespace skerry
