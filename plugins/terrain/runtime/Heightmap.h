#pragma once

#include "runtime/draw/Mesh.h"
#include "runtime/scene/Asset.h"

#include <map>

namespace skerry {

/// A grid of heights. In its own space X is the column, Z is the row, and Y runs from 0 to 1.
class Heightmap : public Asset {
public:
    static constexpr auto kind = "heightmap";
    static constexpr int version = 1;
    static constexpr int mostSamplesPerSide = 8193;

    struct Data {
        glm::ivec2 size{};
        std::vector<uint16_t> samples;
        int sourceMaximum = 65535; ///< The file's own value for full height.

        void fields(auto& archive) { archive(size, samples, sourceMaximum); }
    };

    /// A square of the quadtree that the ground is drawn from. Each level up has half the detail.
    struct Patch {
        int level = 0;
        glm::ivec2 origin{}; ///< In samples.
        Bounds bounds{};
        float error = 0; ///< How far it may stray from the samples.
        std::vector<Patch> children{};
    };

    explicit Heightmap(Data data);

    glm::ivec2 size() const { return m_data.size; }
    const Patch& root() const { return m_root; }

    /// Beyond the edge the nearest sample stands in.
    glm::vec3 point(glm::ivec2 sample) const;

    void collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const;

    /// Made on first use. Only the thread that draws may ask.
    MeshHandle meshOf(const Patch& patch) const;

private:
    struct CachedMesh {
        MeshHandle mesh;
        uint64_t lastUse = 0;
    };

    Patch makePatch(int level, glm::ivec2 origin) const;
    Mesh makeMesh(const Patch& patch) const;

    Data m_data;
    Patch m_root;
    mutable std::map<const Patch*, CachedMesh> m_meshes;
    mutable uint64_t m_uses = 0;
};

} // namespace skerry
