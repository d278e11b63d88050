#include "tests/support/TerrainRig.h"

namespace skerry {

TestProject terrainProject(const QString& terrain, const QString& others)
{
    TestProject project;
    const QString entities = ("land: {terrain: {" + terrain + "}}\n" + others).trimmed().replace('\n', "\n  ");
    project.write("levels/main.level.yaml", ("format: 1\nentities:\n  " + entities + '\n').toUtf8());
    return project;
}

TerrainRig::TerrainRig(const TestProject& project)
    : m_bench(must(Workbench::open(project.folder(), {}, testRegistry())))
{
    waitUntilPrepared();
}

std::vector<Plant> TerrainRig::plants() const
{
    const auto terrain = scenery();
    std::vector<Plant> all;
    for (const Species& species : terrain->flora().species()) {
        terrain->ground().heights.tiles().forEach([&](glm::ivec2 tile) {
            std::ranges::copy(terrain->flora().plantsIn(tile, species, terrain->ground()), std::back_inserter(all));
        });
    }
    return all;
}

void TerrainRig::waitUntilPrepared()
{
    waitFor([this] { return m_bench->isPrepared() && !m_bench->jobs().isBusy(); });
}

void TerrainRig::edit(const std::function<void(Ground&)>& change)
{
    TerrainEdit step(*m_bench, currentTerrain(*m_bench).value(), "Edit");
    change(step.change(step.ground().heights.area()));
    step.commit();
}

Pointer TerrainRig::above(glm::vec2 place, Qt::KeyboardModifiers modifiers, float pressure)
{
    return {{Camera{{place.x, 100, place.y}, 0, -pi / 2}, {800, 800}}, {400, 400}, modifiers, pressure};
}

void TerrainRig::stroke(Tool& tool, glm::vec2 from, glm::vec2 to, float seconds, Qt::KeyboardModifiers modifiers,
                        int frames)
{
    tool.press(above(from, modifiers));
    for (int frame = 1; frame <= frames; ++frame) {
        const Pointer pointer =
            above(glm::mix(from, to, static_cast<float>(frame) / static_cast<float>(frames)), modifiers);
        tool.drag(pointer);
        tool.hold(pointer, seconds / static_cast<float>(frames));
    }
    tool.release(above(to, modifiers));
}

} // namespace skerry
