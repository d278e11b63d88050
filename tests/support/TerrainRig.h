#pragma once

#include "plugins/terrain/editor/LevelTerrain.h"
#include "plugins/terrain/editor/TerrainTool.h"
#include "tests/support/EditorDriver.h"

namespace skerry {

/// A project whose level has only the terrain `land`, with the given YAML, and `others`, one entity a line.
TestProject terrainProject(const QString& terrain, const QString& others = {});

/// The start level of a project, open with no window, for tools to work on from straight above.
class TerrainRig {
public:
    explicit TerrainRig(const TestProject& project);

    Workbench& bench() { return *m_bench; }
    Document& document() { return m_bench->document(); }
    std::shared_ptr<const TerrainScenery> scenery() const { return currentTerrain(*m_bench).value().scenery; }
    Tiles tiles() const
    {
        return m_bench->document().level().entities[currentTerrain(*m_bench).value().id].tiles.all();
    }
    float heightAt(float x, float z) const { return scenery()->ground().under({x, 0, z}).y; }
    std::vector<Plant> plants() const;

    void waitUntilPrepared();

    /// Changes the ground as one undo step.
    void edit(const std::function<void(Ground&)>& change);

    static Pointer above(glm::vec2 place, Qt::KeyboardModifiers modifiers = {}, float pressure = 1);

    /// A straight drag in `frames` even frames.
    static void stroke(Tool& tool, glm::vec2 from, glm::vec2 to, float seconds, Qt::KeyboardModifiers modifiers = {},
                       int frames = 10);

private:
    std::unique_ptr<Workbench> m_bench;
};

} // namespace skerry
