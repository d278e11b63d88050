#pragma once

#include "editor/tools/Tool.h"
#include "plugins/city/editor/LevelCity.h"

namespace skerry::city {

/// Chooses in the viewport the lot that the City dock works on.
class LotTool : public Tool {
public:
    explicit LotTool(Workbench& bench) : m_bench(bench), m_chosen(memoryOf<ChosenLot>(bench)) {}

    bool hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void draw(Frame& frame) override;
    QString hint() const override;

private:
    Workbench& m_bench;
    std::shared_ptr<ChosenLot> m_chosen;
    std::optional<glm::vec2> m_hovered; ///< The middle of a lot.
};

} // namespace skerry::city
