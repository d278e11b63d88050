#pragma once

#include "plugins/lighting/runtime/LightSettings.h"
#include "plugins/lighting/runtime/Probes.h"
#include "runtime/scene/LitGround.h"
#include "runtime/scene/Project.h"

namespace skerry::light {

/// A mesh cut into flat pieces that lie side by side in a rectangle. Places are in texels, with middles at halves.
struct Charts {
    /// The same triangles as a level of the mesh, with vertices split where charts part.
    struct Cut {
        std::vector<uint32_t> sources; ///< For each vertex, the mesh's own.
        std::vector<glm::vec2> places;
        std::vector<uint32_t> indices;

        void fields(auto& archive) { archive(sources, places, indices); }
    };

    Hash key{};
    glm::ivec2 size{};
    std::vector<Cut> cuts; ///< Of the mesh, and then of each coarser level.

    /// Smooth edges between two charts: both ends on one side, then on the other.
    std::vector<std::array<glm::vec2, 4>> seams;

    void fields(auto& archive) { archive(key, size, cuts, seams); }
};

struct Lightmap {
    Hash surface{};
    int charts = -1;     ///< None for ground.
    glm::ivec2 corner{}; ///< In the atlas.
    glm::ivec2 size{};

    void fields(auto& archive) { archive(surface, charts, corner, size); }
};

/// A bake, as it is cached.
struct LightBake {
    static constexpr int version = 1;

    Hash key{}; ///< These three are the scene's.
    Hash conditions{};
    std::vector<Occupant> occupants;

    BakeQuality quality = BakeQuality::Draft;
    float densityShare = 1; ///< Under 1 if the atlas could not hold the density that was asked for.
    int texels = 0;
    std::vector<Charts> charts;
    std::vector<Lightmap> lightmaps;
    Texture atlas;
    float probeSpacing = 2;
    std::vector<Probe> probes;
    std::vector<Hash> lamps;

    /// Relative to the project's cache. A level has one, which may be stale.
    static QString cacheName(const QString& levelName);
    static std::shared_ptr<const LightBake> load(const Project& project, const QString& levelName);

    void fields(auto& archive)
    {
        archive(key, conditions, occupants, quality, densityShare, texels, charts, lightmaps, atlas, probeSpacing,
                probes, lamps);
    }
};

float linearOf(uint8_t srgb);

/// A texel of the atlas, and back.
glm::u8vec4 encodeLight(glm::vec4 light);
glm::vec4 decodeLight(glm::u8vec4 texel);

/// Between the four texels around a place.
glm::vec4 sampleLight(const Texture& atlas, glm::vec2 place);

} // namespace skerry::light
