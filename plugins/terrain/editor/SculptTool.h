#pragma once

#include "plugins/terrain/editor/BrushTool.h"

namespace skerry {

class SculptTool : public BrushTool {
public:
    /// In the order of the options.
    enum class Mode : uint8_t { Raise, Lower, Smooth, Flatten, Ramp, Noise, Terrace, Hydraulic, Thermal, Holes };

    using BrushTool::BrushTool;

    std::vector<Option> options() const override;
    QStringList relevantSettings() const override;
    void press(const Pointer& pointer) override;
    QString hint() const override;

protected:
    QString strokeName() const override { return Text::tr("Sculpt Terrain"); }
    void apply(Stroke& stroke, const Dab& dab) override;
    bool followsPointer() const override { return mode() == Mode::Ramp; }

private:
    Mode mode() const { return static_cast<Mode>(chosen()); }
};

} // namespace skerry
