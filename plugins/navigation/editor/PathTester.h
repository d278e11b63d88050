#pragma once

#include "editor/tools/NavMeshOverlay.h"
#include "editor/tools/Tool.h"

namespace skerry {

/// Shows the path between two points of the level, and follows every bake.
class PathTester : public Tool {
public:
    explicit PathTester(Workbench& bench) : m_bench(bench) {}

    void draw(Frame& frame) override;
    bool hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    QString hint() const override;

    const Path& path();

    /// What the path amounts to; empty until both ends are placed.
    QString reading();

private:
    bool moveHeldEnd(const Pointer& pointer);

    Workbench& m_bench;
    std::vector<glm::vec3> m_ends;
    std::optional<size_t> m_held; ///< The end that follows the pointer.

    std::shared_ptr<const NavMesh> m_searched;
    NavView m_searchedView;
    std::vector<glm::vec3> m_searchedEnds;
    std::optional<PathFinder> m_finder;
    Path m_path;
};

} // namespace skerry
