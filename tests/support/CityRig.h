#pragma once

#include "plugins/city/editor/LevelCity.h"
#include "plugins/city/runtime/VoxelScenery.h"
#include "tests/support/EditorDriver.h"

namespace skerry {

/// A project whose level has only the city `town`, with the given YAML, and `others`, one entity a line.
TestProject cityProject(const QString& city, const QString& others = {});

city::VoxelScenery::Handle townOn(const Stage& stage);

struct TownPlaces {
    glm::vec3 street{};
    std::vector<city::Room> rooms{};
};

/// Of a town at the origin.
TownPlaces placesOf(const Stage& stage);

/// The start level of such a project, open with no window.
class CityRig {
public:
    explicit CityRig(const TestProject& project);

    Workbench& bench() { return *m_bench; }
    Document& document() { return m_bench->document(); }
    city::LevelCity city() const { return city::currentCity(*m_bench).value(); }
    city::VoxelScenery::Handle town() const { return townOn(m_bench->stage()); }

    /// The first lot with a building of at least so many floors.
    int building(int floors = 1) const;

    /// As one undo step. The empty component is the placement.
    void set(const QString& component, const QString& property, const Value& value);
    void waitUntilPrepared();

private:
    std::unique_ptr<Workbench> m_bench;
};

} // namespace skerry
