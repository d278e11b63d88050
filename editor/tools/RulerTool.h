#pragma once

#include "editor/document/Workbench.h"
#include "editor/tools/Tool.h"

namespace skerry {

/// Measures between two points on the level's surfaces.
class RulerTool : public Tool {
public:
    explicit RulerTool(const Workbench& bench) : m_bench(bench) {}

    void draw(Frame& frame) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void cancel() override { m_from.reset(); }
    QString hint() const override;

    /// The distance, and its level and vertical parts; empty before the first measurement.
    QString reading() const;

private:
    std::optional<glm::vec3> pointUnder(const Pointer& pointer) const;

    const Workbench& m_bench;
    std::optional<glm::vec3> m_from;
    glm::vec3 m_to{};
};

} // namespace skerry
