#include "plugins/terrain/editor/SculptTool.h"

#include "plugins/terrain/editor/Brushes.h"

namespace skerry {

std::vector<TerrainTool::Option> SculptTool::options() const
{
    return {{Text::tr("Raise"), "sculpt_raise"},     {Text::tr("Lower"), "sculpt_lower"},
            {Text::tr("Smooth"), "sculpt_smooth"},   {Text::tr("Flatten"), "sculpt_flatten"},
            {Text::tr("Ramp"), "sculpt_ramp"},       {Text::tr("Noise"), "sculpt_noise"},
            {Text::tr("Terrace"), "sculpt_terrace"}, {Text::tr("Hydraulic"), "sculpt_hydraulic"},
            {Text::tr("Thermal"), "sculpt_thermal"}, {Text::tr("Holes"), "sculpt_holes"}};
}

QStringList SculptTool::relevantSettings() const
{
    const QStringList common = BrushTool::relevantSettings();
    switch (mode()) {
    case Mode::Flatten:
        return common + (brush().pickHeight ? QStringList{"pick_height"} : QStringList{"pick_height", "height"});
    case Mode::Ramp:
        return {"radius", "falloff"};
    case Mode::Noise:
        return common + QStringList{"feature_size"};
    case Mode::Terrace:
        return common + QStringList{"step"};
    case Mode::Thermal:
        return common + QStringList{"resting_slope"};
    case Mode::Holes:
        return {"radius"};
    default:
        return BrushTool::relevantSettings();
    }
}

void SculptTool::press(const Pointer& pointer)
{
    if (mode() != Mode::Flatten || !pointer.modifiers.testFlag(Qt::ControlModifier)) {
        BrushTool::press(pointer);
        return;
    }
    const auto terrain = editableTerrain();
    if (const auto point = terrain ? terrain->pointOn(pointer.ray()) : std::nullopt) {
        set("height", std::round(terrain->toWorld(*point).y * 1000) / 1000);
        set("pick_height", false);
    }
}

void SculptTool::apply(Stroke& stroke, const Dab& dab)
{
    const BrushSettings& brush = stroke.brush;
    const LevelTerrain& terrain = stroke.edit.original();
    // Holes are shifted by half a cell.
    Ground& ground = stroke.edit.change(dab.samples(stroke.edit.ground()).grown(1));
    const float sign = stroke.isInverted() ? -1 : 1;
    switch (stroke.modifiers.testFlag(Qt::ShiftModifier) && !followsPointer() ? Mode::Smooth : mode()) {
    case Mode::Raise:
        raiseGround(ground, dab, sign);
        break;
    case Mode::Lower:
        raiseGround(ground, dab, -sign);
        break;
    case Mode::Smooth:
        smoothGround(ground, dab);
        break;
    case Mode::Flatten:
        flattenGround(ground, dab,
                      brush.pickHeight ? stroke.start.y
                                       : terrain.toLocal(flattened(terrain.toWorld(dab.center)) + up * brush.height).y);
        break;
    case Mode::Ramp:
        stroke.edit.change(Dab{stroke.start, dab.radius}.samples(ground));
        if (dab.center != stroke.start)
            layRamp(ground, dab, stroke.start);
        break;
    case Mode::Noise:
        roughenGround(ground, dab, brush.featureSize, sign);
        break;
    case Mode::Terrace:
        terraceGround(ground, dab, brush.step);
        break;
    case Mode::Hydraulic:
        washGround(ground, dab);
        break;
    case Mode::Thermal:
        crumbleGround(ground, dab, brush.restingSlope);
        break;
    case Mode::Holes:
        setHoles(ground, dab, !stroke.isInverted());
        break;
    }
}

QString SculptTool::hint() const
{
    switch (mode()) {
    case Mode::Flatten:
        return withKeys(Text::tr("Drag to flatten. Ctrl+click picks a height; Shift smooths."));
    case Mode::Ramp:
        return withKeys(Text::tr("Drag from one end of the ramp to the other."));
    case Mode::Holes:
        return withKeys(Text::tr("Drag to cut holes. Ctrl fills them."));
    default:
        return withKeys(Text::tr("Drag to sculpt. Ctrl inverts; Shift smooths."));
    }
}

} // namespace skerry
