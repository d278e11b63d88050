#pragma once

#include "plugins/terrain/editor/Dab.h"
#include "plugins/terrain/editor/StrokePacer.h"
#include "plugins/terrain/editor/TerrainTool.h"

namespace skerry {

struct BrushSettings {
    float radius = 6;
    float strength = 0.5F;
    float falloff = 0.7F;
    bool pickHeight = true;
    float height = 0;
    float featureSize = 5;
    float step = 2;
    float restingSlope = 32;

    static PropertyTable<BrushSettings> table();
};

/// A tool that dabs at the ground under a ring. One stroke is one undo step.
class BrushTool : public TerrainTool {
public:
    using TerrainTool::TerrainTool;

    const ComponentType& settingsType() const override { return typeOf<BrushSettings>(); }
    QStringList relevantSettings() const override { return {"radius", "strength", "falloff"}; }
    QList<Qt::Key> keys() const override;

    bool hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void hold(const Pointer& pointer, float seconds) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_stroke.reset(); }
    bool keyPress(int key, Qt::KeyboardModifiers modifiers) override;
    void draw(Frame& frame) override;

protected:
    struct Stroke {
        Stroke(Workbench& bench, const LevelTerrain& terrain, const QString& text, const Pointer& pointer,
               glm::vec3 point, const BrushSettings& settings);

        TerrainEdit edit;
        BrushSettings brush;
        Qt::KeyboardModifiers modifiers;
        glm::vec3 start;
        StrokePacer pacer;
        int dabs = 0;

        bool isInverted() const { return modifiers.testFlag(Qt::ControlModifier); }
    };

    virtual QString strokeName() const = 0;
    virtual void apply(Stroke& stroke, const Dab& dab) = 0;

    /// Whether a stroke is one dab, made afresh wherever the pointer is now.
    virtual bool followsPointer() const { return false; }

    BrushSettings brush() const { return tableOf<BrushSettings>().read(settings()); }
    QString withKeys(const QString& usage) const;

private:
    void advance(float seconds);

    std::optional<glm::vec3> m_point; ///< Under the pointer, in the terrain's space.
    std::optional<Stroke> m_stroke;
};

} // namespace skerry
