#pragma once

#include "plugins/terrain/runtime/PatchMesh.h"
#include "runtime/draw/Frame.h"

#include <map>

namespace skerry {

/// The quadtree of a ground's levels of detail. Copies share all that an update leaves alone.
class Patches {
public:
    Patches() = default;
    explicit Patches(const Ground& ground);

    /// `changed` holds every sample that differs from the ground before.
    void update(const Ground& ground, const std::vector<Area>& changed);

    /// In the units of samples.
    Bounds bounds() const;

    /// The lowest and the highest sample on and around one tile.
    glm::vec2 heightsOfTile(glm::ivec2 tile) const;

    /// The meshes that show the ground in a frame, made as they are needed. Only the thread that draws may ask.
    std::vector<MeshHandle> choose(const Ground& ground, const glm::mat4& toWorld, const Frame& frame) const;

private:
    /// The coarsest takes one sample in 32, so that the corners of every patch are vertices at every level.
    static constexpr int levelCount = 6;

    struct Patch {
        Bounds bounds{};
        std::array<float, levelCount> errors{}; ///< How far each level may stray from the heights.
        float pattern = 0;                      ///< How much of a skipped cell counts as error, for paint and holes.
    };

    struct CachedMesh {
        std::shared_ptr<const Patch> patch;
        EdgeLevels edges{};
        MeshHandle mesh;
        uint64_t lastUse = 0;
    };

    struct MeshCache {
        std::map<std::array<int, 3>, CachedMesh> meshes;
        uint64_t frames = 0;
    };

    class Choice;

    static Patch measureLeaf(const Ground& ground, glm::ivec2 index);
    Patch mergeChildren(const PatchPlace& place) const;
    Area childrenOf(const PatchPlace& place) const;

    std::array<Grid<std::shared_ptr<const Patch>>, levelCount> m_levels;
    std::shared_ptr<MeshCache> m_cache = std::make_shared<MeshCache>();
};

} // namespace skerry
