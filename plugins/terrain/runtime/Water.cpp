#include "plugins/terrain/runtime/Water.h"

#include "plugins/terrain/runtime/Raster.h"
#include "plugins/terrain/runtime/Shores.h"

namespace skerry {

namespace {

/// uv.x is the depth. Breakers are lines of equal depth that run toward the shore.
constexpr auto waterShader = R"(
uniform vec4 waterDeep;    // And the depth at which the shallows end.
uniform vec4 waterShallow; // And the depth at which the foam ends.

vec2 swing(vec2 phase)
{
    vec2 wave = abs(fract(phase) * 2.0 - 1.0);
    return wave * wave * (3.0 - 2.0 * wave);
}

vec3 surfaceColor(vec3 position, vec3 normal, vec2 uv)
{
    vec2 swell = swing(position.xz * vec2(0.043, 0.071) + position.zx * vec2(0.029, -0.017) + frameSeconds * 0.04);
    vec2 ripple = swing(position.zx * vec2(0.31, 0.09) + swell * 1.1 - frameSeconds * vec2(0.16, 0.05));
    float crest = ripple.x * (0.55 + 0.25 * ripple.y + 0.2 * swell.y);
    float deep = clamp(uv.x / waterDeep.a, 0.0, 1.0);
    vec3 color = mix(waterDeep.rgb, waterShallow.rgb, (1.0 - deep) * (1.0 - deep * deep));
    color += (waterShallow.rgb * 0.12 + 0.02) * clamp((crest - 0.8) * 25.0, 0.0, 1.0);

    float offshore = uv.x / waterShallow.a + (ripple.x - swell.x) * 0.3;
    float breaker = (swing(vec2(offshore * 0.5 + frameSeconds * 0.22)).x - 0.66 - offshore * 0.075) * 20.0;
    return mix(color, vec3(0.95), clamp(max((0.8 - offshore) * 12.0, breaker), 0.0, 1.0) * float(deep < 1.0));
}
)";

constexpr float waterBottom = 10000;
constexpr float secondsPerWave = 4.5F;

/// In many pieces, since depth is not exact across a vast triangle.
MeshHandle makeOpenWater(const Bounds& area)
{
    constexpr int pieces = 12;
    auto mesh = std::make_shared<Mesh>();
    Area::ofSize(glm::ivec2(pieces + 1)).forEach([&](glm::ivec2 corner) {
        const auto here = static_cast<uint32_t>(mesh->vertices.size());
        const glm::vec3 fromMiddle = glm::vec3(corner.x, 0, corner.y) * (2.0F / pieces) - 1.0F;
        mesh->addVertex(
            {area.center() + fromMiddle * fromMiddle * fromMiddle * area.size() / 2.0F, up, {waterBottom, 0}});
        if (corner.x > 0 && corner.y > 0)
            mesh->indices.insert(mesh->indices.end(),
                                 {here - pieces - 2, here - 1, here, here - pieces - 2, here, here - pieces - 1});
    });
    return mesh;
}

MaterialHandle makeWaterMaterial(const Water& water)
{
    return std::make_shared<const Material>(
        Material{.doubleSided = true,
                 .hasOutline = false,
                 .surfaceShader = waterShader,
                 .values = {{"waterDeep", {water.color, water.clarity}},
                            {"waterShallow", {water.shallowColor, std::max(water.foam, 1e-4F)}}},
                 .castsShadow = false});
}

/// It has no triangles to bump into, only a hazard.
class WaterScenery : public Scenery, public GeometrySource {
public:
    WaterScenery(const Water& water, const Bounds& area)
        : m_water(water), m_mesh(makeOpenWater(area)), m_material(makeWaterMaterial(water)),
          m_shallows(std::make_shared<const Shallows>(area, water.clarity, m_material))
    {}

    void draw(Frame& frame) const override
    {
        if (!frame.sees(m_mesh->bounds.grown(m_water.waves)))
            return;
        const float swell = m_water.waves * std::sin(frame.seconds * 2 * pi / secondsPerWave);
        // Just enough for the depth buffer to tell the shallows from the open water under them.
        const float gap = 0.01F + 0.002F * std::abs(frame.camera().position.y - m_mesh->bounds.min.y);
        frame.add(m_mesh, m_material, {uprightTransform(up * (swell - gap), 0)});
        frame.shared<Shores>().addWater(m_shallows, swell, frame);
    }

    const GeometrySource* surface() const override { return this; }
    bool isSolid() const override { return true; }

    Bounds bounds() const override { return {}; }
    Blocks blocks() const override { return Block::Paths; }
    Hash revision(const Bounds& /*region*/) const override { return Hash::None; }
    void collectTriangles(const Bounds& /*region*/, std::vector<Triangle>& /*triangles*/) const override {}

    std::optional<Hazard> hazard() const override
    {
        return Hazard{{m_mesh->bounds.min - up * waterBottom, m_mesh->bounds.max}, m_water.deadlyDepth};
    }

private:
    Water m_water;
    MeshHandle m_mesh;
    MaterialHandle m_material;
    std::shared_ptr<const Shallows> m_shallows;
};

} // namespace

std::shared_ptr<const Scenery> makeWaterScenery(const SceneryRequest& request)
{
    const auto water = request.entity.get<Water>();
    const glm::vec3 center = request.transform[3];
    const glm::vec3 half(water.size.x / 2, 0, water.size.y / 2);
    return std::make_shared<const WaterScenery>(water, Bounds{center - half, center + half});
}

} // namespace skerry
