#pragma once

#include "plugins/city/runtime/VoxelScenery.h"

namespace skerry::city {

/// An imported MagicaVoxel scene. Y is up, and the origin is under its middle.
class VoxelModel : public Asset {
public:
    static constexpr auto kind = "voxels";
    static constexpr int version = 1;

    struct Data {
        struct PlacedChunk {
            glm::ivec3 place{};
            Chunk chunk;

            void fields(auto& archive) { archive(place, chunk); }
        };

        std::vector<PlacedChunk> chunks;
        std::vector<glm::vec4> colors; ///< Of the materials from 1 on: linear red, green and blue, and the glow.
        int models = 0;                ///< As the file stores them, however often they are placed.
        int64_t voxels = 0;            ///< The same.

        void fields(auto& archive) { archive(chunks, colors, models, voxels); }
    };

    explicit VoxelModel(Data data);

    /// With room around it for hand edits.
    const VoxelGrid& grid() const { return m_grid; }
    const std::vector<glm::vec4>& colors() const { return m_colors; }

private:
    VoxelGrid m_grid;
    std::vector<glm::vec4> m_colors;
};

/// The `voxels` component.
struct VoxelObject {
    AssetPath asset{};
    float voxelSize = 0.125F;
    AssetPath material{"kit/plain.voxel.yaml"};
    bool indestructible = false;

    static PropertyTable<VoxelObject> table();
};

std::shared_ptr<const Scenery> makeVoxelObjectScenery(const SceneryRequest& request);

} // namespace skerry::city
