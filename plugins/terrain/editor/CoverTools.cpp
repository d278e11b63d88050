#include "plugins/terrain/editor/CoverTools.h"

#include "plugins/terrain/editor/Brushes.h"

#include <QFileInfo>

namespace skerry {

std::vector<TerrainTool::Option> PaintTool::options() const
{
    std::vector<Option> found;
    if (const auto terrain = currentTerrain(bench())) {
        for (const GroundLayer& layer : terrain->scenery->settings().layers)
            found.push_back(
                {layer.name.isEmpty() ? Text::tr("Layer %1").arg(found.size() + 1) : layer.name, {}, layer.color});
    }
    return found;
}

void PaintTool::apply(Stroke& stroke, const Dab& dab)
{
    if (chosen() < std::ssize(stroke.edit.original().scenery->settings().layers))
        paintGround(stroke.edit.change(dab.samples(stroke.edit.ground())), dab,
                    stroke.isInverted() ? std::nullopt : std::optional(chosen()));
}

QString PaintTool::hint() const
{
    return withKeys(Text::tr("Drag to paint. Ctrl wipes the paint off."));
}

std::vector<TerrainTool::Option> PlantTool::options() const
{
    std::vector<Option> found;
    if (const auto terrain = currentTerrain(bench())) {
        for (const PlantKind& kind : terrain->scenery->settings().plants)
            found.push_back(
                {kind.name.isEmpty() ? labelOf(QFileInfo(kind.model.text()).baseName()) : kind.name, "terrain_plant"});
    }
    return found;
}

void PlantTool::apply(Stroke& stroke, const Dab& dab)
{
    const TerrainScenery& scenery = *stroke.edit.original().scenery;
    const std::vector<PlantKind>& kinds = scenery.settings().plants;
    Ground& ground = stroke.edit.change(dab.samples(stroke.edit.ground()));
    if (stroke.modifiers.testFlag(Qt::ShiftModifier))
        clearPlants(ground, dab, std::nullopt);
    else if (stroke.isInverted())
        clearPlants(ground, dab, chosen());
    else if (chosen() < std::ssize(kinds))
        sowPlants(ground, dab, kinds[chosen()], chosen(), scenery.toWorld());
}

QString PlantTool::hint() const
{
    return withKeys(Text::tr("Drag to plant. Ctrl clears this kind; Shift clears every kind."));
}

} // namespace skerry
