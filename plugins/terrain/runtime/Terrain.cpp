#include "plugins/terrain/runtime/Terrain.h"

#include "runtime/scene/SurfaceScenery.h"

namespace skerry {

namespace {

/// Sand in the lowest ground, rock on cliffs, and grass in two shades. uv.x is the height from 0 to 1.
constexpr auto groundShader = R"(
vec3 surfaceColor(vec3 position, vec3 normal, vec2 uv)
{
    vec2 waves = abs(fract(position.xz * 0.061 + position.zx * vec2(0.023, -0.037)) * 2.0 - 1.0);
    waves = abs(fract(position.zx * 0.083 + waves * waves * (3.0 - 2.0 * waves) * 0.45) * 2.0 - 1.0);
    waves = waves * waves * (3.0 - 2.0 * waves);
    float mottle = waves.x + waves.y - 1.0;
    vec3 grass = mix(vec3(0.2, 0.46, 0.09), vec3(0.25, 0.52, 0.1), smoothstep(0.05, 0.1, mottle));
    vec3 ground = mix(vec3(0.82, 0.68, 0.4), grass, smoothstep(0.094, 0.097, uv.x + mottle * 0.008));
    return mix(vec3(0.36, 0.31, 0.28), ground, smoothstep(0.735, 0.75, normal.y + mottle * 0.02));
}
)";

const MaterialHandle& groundMaterial()
{
    static const MaterialHandle material = std::make_shared<const Material>(Material{.surfaceShader = groundShader});
    return material;
}

class TerrainScenery : public SurfaceScenery {
public:
    TerrainScenery(std::shared_ptr<const Heightmap> heightmap, const glm::mat4& transform)
        : SurfaceScenery(heightmap->root().bounds, heightmap->hash, transform, true), m_heightmap(std::move(heightmap))
    {}

    void draw(Frame& frame) const override { drawPatch(frame, m_heightmap->root()); }

protected:
    void collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const override
    {
        m_heightmap->collectTriangles(localRegion, triangles);
    }

private:
    void drawPatch(Frame& frame, const Heightmap::Patch& patch) const
    {
        const Bounds placed = patch.bounds.transformed(transform());
        if (!frame.sees(placed))
            return;
        // The most that the drawn ground may stray from the real one, as an angle seen from the camera.
        constexpr float tolerance = 0.012F;
        const float error = patch.error * glm::length(glm::vec3(transform()[1]));
        if (patch.children.empty() || error < frame.camera().apparentDistance(placed) * tolerance) {
            frame.add(m_heightmap->meshOf(patch), groundMaterial(), {transform()});
            return;
        }
        for (const Heightmap::Patch& child : patch.children)
            drawPatch(frame, child);
    }

    std::shared_ptr<const Heightmap> m_heightmap;
};

} // namespace

std::shared_ptr<const Scenery> makeTerrainScenery(const SceneryRequest& request)
{
    const auto terrain = request.entity.get<Terrain>();
    auto heightmap = request.assets.find<Heightmap>(terrain.heightmap);
    if (!heightmap)
        return nullptr;
    const glm::vec2 cell = terrain.size / glm::vec2(heightmap->size() - 1);
    const glm::mat4 fit = composeTransform({-terrain.size.x / 2, terrain.base, -terrain.size.y / 2}, {},
                                           {cell.x, terrain.height, cell.y});
    return std::make_shared<const TerrainScenery>(std::move(heightmap), request.transform * fit);
}

} // namespace skerry
