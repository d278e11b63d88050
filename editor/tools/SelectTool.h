#pragma once

#include "editor/tools/Gizmo.h"
#include "editor/tools/SelectionGuides.h"

namespace skerry {

/// The viewport's usual tool: selects by click or box, and drags gizmos and handles. One drag is one undo step.
class SelectTool : public Tool {
public:
    SelectTool(Workbench& bench, const LevelDisplay& display, const ToolSettings& settings)
        : m_bench(bench), m_display(display), m_settings(settings)
    {}

    /// Nothing while there is nothing that it could move.
    std::optional<Gizmo> gizmo() const;

    void draw(Frame& frame) override;
    bool hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool keyPress(int key, Qt::KeyboardModifiers modifiers) override;
    QString hint() const override;

private:
    Workbench& m_bench;
    const LevelDisplay& m_display;
    const ToolSettings& m_settings;
    std::optional<GizmoPart> m_part;
    std::optional<size_t> m_grip;
    Pointer m_pressed;
    std::unique_ptr<Gesture> m_gesture;
};

} // namespace skerry
