#pragma once

#include "plugins/terrain/runtime/Flora.h"
#include "plugins/terrain/runtime/GroundPaths.h"
#include "plugins/terrain/runtime/Patches.h"
#include "runtime/scene/LitGround.h"
#include "runtime/scene/Scenery.h"

namespace skerry {

/// A terrain as it stands after one edit. It shares with the one before all that the edit left alone.
class TerrainScenery : public Scenery, public GeometrySource, public FootingSource, public LitGround {
public:
    /// Null while its heightmap is not loaded.
    static std::shared_ptr<const Scenery> make(const SceneryRequest& request);

    const Terrain& settings() const { return m_settings; }
    const glm::mat4& toWorld() const { return m_toWorld; }
    const glm::mat4& toLocal() const { return m_toLocal; }

    /// Null if it has none.
    const Heightmap* heightmap() const { return m_heightmap.get(); }

    /// With no tiles; with its tiles; and with the paths laid over those, which is what is seen and walked on.
    const Ground& pristine() const { return m_pristine; }
    const Ground& sculpted() const { return m_sculpted; }
    const Ground& ground() const { return m_ground; }

    const Flora& flora() const { return m_flora; }

    /// The tiles that could not be read, by name. The pristine ground shows in their place.
    const QMap<QString, Error>& damage() const { return m_damage; }

    void draw(Frame& frame) const override;
    const GeometrySource* surface() const override { return m_bounds.isEmpty() ? nullptr : this; }
    bool isSolid() const override { return true; }
    bool meetsPads() const override { return true; }

    Bounds bounds() const override { return m_bounds; }
    Hash revision(const Bounds& region) const override;
    void collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const override;
    Footing footingAt(const Ray& ray) const override;

    glm::mat4 groundTransform() const override;
    glm::vec2 groundExtent() const override;
    std::vector<Occupant> groundPatches() const override;
    Lattice groundGrid() const override;
    void drawStanding(Frame& frame) const override;

private:
    /// The one that shows most; null if there are none.
    const GroundLayer* layerAt(glm::ivec2 sample) const;

    using Places = std::vector<Area>;

    void update(const SceneryRequest& request, Terrain settings, const TerrainScenery* previous);
    Places readTiles(const TileSet& tiles);
    std::vector<Area> layPaths(const Places& tiles);
    Bounds localRegion(const Bounds& region) const;

    Terrain m_settings;
    std::shared_ptr<const Heightmap> m_heightmap;
    TileSet m_tiles;
    QMap<QString, Error> m_damage;
    glm::mat4 m_toWorld{1};
    glm::mat4 m_toLocal{1};
    Bounds m_bounds;

    Ground m_pristine;
    Ground m_sculpted;
    Ground m_ground;
    GroundPaths m_paths;
    std::vector<GroundPad> m_pads; ///< In the terrain's space.
    Patches m_patches;
    Flora m_flora;
    MaterialHandle m_material;
    int m_assetGeneration = 0;
};

} // namespace skerry
