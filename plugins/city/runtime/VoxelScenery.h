#pragma once

#include "plugins/city/runtime/CityVoxels.h"
#include "plugins/city/runtime/GridLook.h"
#include "plugins/city/runtime/GridSolid.h"
#include "plugins/city/runtime/HandEdits.h"
#include "runtime/physics/Breakable.h"
#include "runtime/scene/Scenery.h"

namespace skerry::city {

/// What a city or an imported object is made from, and its voxels before any damage.
struct VoxelOrigin {
    glm::mat4 transform{1}; ///< Of its entity.
    SurfaceStyle style{};
    bool isIndestructible = false;
    TileSet tiles{};
    int unitsPerVoxel = 1; ///< Of its hand edits.

    std::optional<City> city{};
    std::shared_ptr<const CityVoxels> generated{}; ///< Null for an imported object.
    std::shared_ptr<const EditedGrid> edited{};

    std::optional<GroundPad> pad() const;
};

/// A city or an imported object, whole or damaged.
class VoxelScenery : public Scenery,
                     public GridSolid,
                     public FootingSource,
                     public BreakableSource,
                     public VoxelSource {
public:
    using Handle = std::shared_ptr<const VoxelScenery>;

    /// Null for a transform that flattens it. Meshes are shared with `previous` where they can be.
    static Handle make(VoxelOrigin origin, const VoxelScenery* previous);

    /// The voxels that a piece of scenery shows, if it shows any; a draft shows earlier ones.
    static Handle shownBy(const std::shared_ptr<const Scenery>& scenery);

    VoxelScenery(std::shared_ptr<const VoxelOrigin> origin, const std::shared_ptr<const VoxelGrid>& grid,
                 const Box& filled, const VoxelScenery* previous, bool mayLag);

    /// The same with some voxels changed or gone. It can be hit and walked on at once, and is seen a frame later at
    /// most.
    Handle with(const std::shared_ptr<const VoxelGrid>& grid, const VoxelScenery* previous = nullptr) const;

    const VoxelOrigin& origin() const { return *m_origin; }
    const Substances& substances() const { return *m_origin->style.substances; }

    /// Waits for its meshes.
    std::shared_ptr<const GridSurface> meshed() const { return m_look.surface(); }

    void draw(Frame& frame) const override;
    const GeometrySource* surface() const override { return bounds().isEmpty() ? nullptr : this; }
    bool isSolid() const override { return true; }
    std::optional<GroundPad> pad() const override { return m_origin->pad(); }
    Footing footingAt(const Ray& ray) const override;
    float strengthWithin(const Bounds& box) const override;
    std::optional<Surface> trace(const Ray& ray, float reach) const override;
    std::optional<Zone> zoneAt(glm::vec3 point) const override;

private:
    std::shared_ptr<const VoxelOrigin> m_origin;
    GridLook m_look;
};

/// Shows earlier voxels, if there are any, until new ones have been made in the background.
class VoxelDraft : public Scenery {
public:
    using Work = std::function<VoxelScenery::Handle(Progress&)>;

    VoxelDraft(VoxelScenery::Handle shown, std::optional<GroundPad> pad, Work work)
        : m_shown(std::move(shown)), m_pad(pad), m_work(std::move(work))
    {}

    const VoxelScenery::Handle& shown() const { return m_shown; }

    void draw(Frame& frame) const override;
    const GeometrySource* surface() const override { return m_shown ? m_shown->surface() : nullptr; }
    std::optional<GroundPad> pad() const override { return m_pad; }
    bool isDraft() const override { return true; }
    std::shared_ptr<const Scenery> finish(Progress& progress) const override;

private:
    VoxelScenery::Handle m_shown;
    std::optional<GroundPad> m_pad;
    Work m_work;
};

} // namespace skerry::city
