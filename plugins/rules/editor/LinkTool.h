#pragma once

#include "editor/document/Workbench.h"
#include "editor/tools/LevelDisplay.h"
#include "editor/tools/Tool.h"

namespace skerry {

/// Makes a link by a drag from what has the event to what is acted on.
class LinkTool : public Tool {
public:
    explicit LinkTool(Workbench& bench) : m_bench(bench), m_display(bench) {}

    bool hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void cancel() override { m_source.reset(); }
    void draw(Frame& frame) override;
    QString hint() const override;

private:
    std::optional<Fields> link() const;

    Workbench& m_bench;
    LevelDisplay m_display;
    Pointer m_pointer;
    std::optional<EntityId> m_source;
    std::optional<EntityId> m_hovered;
};

} // namespace skerry
