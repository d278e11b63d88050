#pragma once

#include "plugins/city/runtime/FarMeshes.h"
#include "runtime/draw/Frame.h"

#include <mutex>

namespace skerry::city {

/// How a grid is turned into meshes.
struct SurfaceStyle {
    Substances::Handle substances;
    float voxelSize = 0.25F;
    bool hasFarMeshes = false; ///< They suit only what is mostly closed buildings.
    float detail = 1;          ///< Multiplies the distances at which they take over.

    bool operator==(const SurfaceStyle&) const = default;
};

/// All the faces of a grid, sorted by the zone that they are seen from. It never changes.
class GridSurface {
public:
    /// What one zone sees of one stack.
    struct Patch {
        Zone zone{};
        std::vector<Quad> walls{};
        std::vector<Quad> portals{};

        bool operator==(const Patch&) const = default;
    };

    using Patches = std::vector<std::shared_ptr<const Patch>>;

    /// The outside of a square of stacks, about 16 m wide.
    struct Block {
        Bounds bounds;
        MeshHandle whole;
        FarMeshes far;                  ///< For the first far level, if any.
        std::vector<Quad> portals;      ///< Far meshes have these filled in.
        std::vector<PointLight> lights; ///< Of what glows, placed in voxels.
    };

    /// Four blocks, which from afar are one draw.
    struct District {
        Bounds bounds;
        std::vector<std::shared_ptr<const Block>> blocks;
        FarMeshes far; ///< For the other far levels, if any.
    };

    /// One zone indoors. Most are never seen, so their vertices are only written when they are.
    class Interior {
    public:
        struct Look {
            MeshHandle mesh;
            std::vector<PointLight> lights;
        };

        explicit Interior(Patches patches) : m_patches(std::move(patches)) {}

        const Patches& patches() const { return m_patches; }
        const Look& look(const SurfaceStyle& style) const;

    private:
        Patches m_patches;
        mutable std::once_flag m_isMeshed;
        mutable Look m_look;
    };

    /// Meshes, on all cores, only the stacks that differ from those of `previous` or stand beside one that does.
    GridSurface(std::shared_ptr<const VoxelGrid> grid, SurfaceStyle style, const GridSurface* previous);

    const VoxelGrid& grid() const { return *m_grid; }
    const SurfaceStyle& style() const { return m_style; }
    const std::vector<std::shared_ptr<const District>>& districts() const { return m_districts; }

    /// Null if nothing is seen from it.
    const Interior* interior(Zone zone) const;

private:
    std::vector<int> staleStacks(const GridSurface* previous) const;
    Patches meshStack(int stack) const;
    void remakeDistricts(const std::vector<int>& stacks);
    std::shared_ptr<const Block> makeBlock(const Rect& stacks) const;
    std::vector<Quad> outerQuads(const Rect& stacks) const;

    std::shared_ptr<const VoxelGrid> m_grid;
    SurfaceStyle m_style;
    std::vector<std::shared_ptr<const Patches>> m_stacks; ///< Each in the order of its zones.
    std::vector<std::shared_ptr<const District>> m_districts;
    std::map<Zone, std::shared_ptr<const Interior>> m_interiors;
};

} // namespace skerry::city
