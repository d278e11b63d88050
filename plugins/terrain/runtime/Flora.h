#pragma once

#include "plugins/terrain/runtime/Ground.h"
#include "plugins/terrain/runtime/PlantStandIns.h"
#include "runtime/scene/AssetStore.h"

#include <mutex>

namespace skerry {

/// In the space of the terrain's entity.
struct Plant {
    glm::vec3 position{};
    glm::vec3 upward = up;
    glm::vec2 heading{1, 0};
    float scale = 1;
    float rank = 0; ///< Even from 0 to 1. The high ones are the first to be left out far away.

    glm::mat4 transform() const;
    void fields(auto& archive) { archive(position, upward, heading, scale); }
};

/// A kind of plant whose model is loaded.
struct Species {
    PlantKind kind;
    int index = 0; ///< In the terrain's list.
    std::shared_ptr<const Model> model;
    PlantStandIns standIns;
    float radius = 0; ///< Of a ball about its origin that holds the model and its trunk.

    float largestRadius() const { return radius * std::max(kind.scale.x, kind.scale.y); }
    bool operator==(const Species& other) const
    {
        return kind == other.kind && index == other.index && model == other.model;
    }
};

/// The plants of a terrain. They are not stored, but follow from the ground, each tile's when it is first asked for.
/// Every call takes the ground that the flora was last brought up to date with. Any thread may read it.
class Flora {
public:
    Flora() = default;

    /// Shares with `previous`, which may be null, all the tiles outside `changed`.
    Flora(const std::vector<PlantKind>& kinds, const AssetStore& assets, const Ground& ground, const glm::mat4& toWorld,
          const Flora* previous, const std::vector<Area>& changed);

    const std::vector<Species>& species() const { return m_species; }

    /// By rank.
    const std::vector<Plant>& plantsIn(glm::ivec2 tile, const Species& species, const Ground& ground) const;

    /// How far solid plants may reach out from their feet, as a box about the origin.
    Bounds solidReach(const Ground& ground) const;
    void collectTriangles(const Bounds& region, const Ground& ground, std::vector<Triangle>& triangles) const;
    Hash revision(const Bounds& region, const Ground& ground) const;

private:
    struct Plot {
        std::array<std::once_flag, mostPlantKinds> grown;
        std::array<std::vector<Plant>, mostPlantKinds> plants;
    };

    std::vector<Plant> grow(glm::ivec2 tile, const Species& species, const Ground& ground) const;
    void forEachSolid(const Bounds& region, const Ground& ground,
                      const std::function<void(const Species&, const Plant&)>& visit) const;

    std::vector<Species> m_species;
    GroundScale m_scale;
    glm::mat4 m_toWorld{1};
    Grid<std::shared_ptr<Plot>> m_plots;
};

} // namespace skerry
