#pragma once

#include "plugins/terrain/editor/BrushTool.h"

namespace skerry {

/// Its options are the terrain's layers.
class PaintTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    std::vector<Option> options() const override;
    QString hint() const override;

protected:
    QString strokeName() const override { return Text::tr("Paint Terrain"); }
    void apply(Stroke& stroke, const Dab& dab) override;
};

/// Its options are the terrain's kinds of plant.
class PlantTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    std::vector<Option> options() const override;
    QString hint() const override;

protected:
    QString strokeName() const override { return Text::tr("Plant"); }
    void apply(Stroke& stroke, const Dab& dab) override;
};

} // namespace skerry
