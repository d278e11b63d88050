#include "plugins/terrain/runtime/Pads.h"

namespace skerry {

namespace {

/// Where the ground runs under a pad's edge it lies this much lower, so that the two do not flicker.
constexpr float tuck = 0.02F;

/// Every cell that an edge crosses must be level, so the samples this near to it are.
float apronOf(const GroundScale& scale)
{
    return glm::length(scale.cell());
}

} // namespace

std::vector<GroundPad> padsOver(const std::vector<GroundPad>& pads, const glm::mat4& toWorld, const Terrain& terrain)
{
    std::vector<GroundPad> reached;
    for (GroundPad pad : pads) {
        pad.transform = glm::inverse(toWorld) * pad.transform;
        const float height = pad.transform[3].y - terrain.base;
        if (std::isnormal(glm::determinant(pad.transform)) && height > -0.3F && height < terrain.height + 0.3F)
            reached.push_back(pad);
    }
    return reached;
}

Area areaOf(const GroundPad& pad, const GroundScale& scale)
{
    const glm::vec3 half = glm::vec3(pad.size.x, 0, pad.size.y) / 2.0F;
    return scale.samplesAround(Bounds{-half, half}.grown(pad.shoulder + apronOf(scale)).transformed(pad.transform));
}

void layPad(const GroundPad& pad, glm::ivec2 tile, Ground& ground)
{
    const Area area = samplesOfTile(tile).within(ground.heights.area());
    const Area touched = areaOf(pad, ground.scale).within(area);
    if (touched.isEmpty())
        return;
    const glm::mat4 toPad = glm::inverse(pad.transform);
    const float level = pad.transform[3].y;
    const float apron = apronOf(ground.scale);
    auto heights = ground.heights.read(area);
    auto holes = ground.holes.read(area);
    auto growth = ground.growth.read(area);
    touched.forEach([&](glm::ivec2 sample) {
        const glm::vec3 point = transformPoint(toPad, flattened(ground.scale.pointOf(sample, 0)) + up * level);
        const glm::vec2 beyond = glm::abs(glm::vec2(point.x, point.z)) - pad.size / 2.0F;
        const float outside = glm::length(glm::max(beyond, 0.0F)) + std::min(0.0F, std::max(beyond.x, beyond.y));
        if (outside >= apron + pad.shoulder)
            return;
        const float kept = outside <= apron ? 0 : glm::smoothstep(0.0F, pad.shoulder, outside - apron);
        // Coarser levels of detail close small holes, so the ground also dives out of sight.
        const float depth = tuck + std::clamp(-outside - apron, 0.0F, 2.0F);
        heights[sample] = ground.scale.heightOf(glm::mix(level - depth, ground.scale.metresOf(heights[sample]), kept));
        if (outside < apron + 1)
            growth[sample] = {0, 0xffff};
        if (outside < -apron)
            holes[sample] = 1;
    });
    ground.heights.write(heights);
    ground.holes.write(holes);
    ground.growth.write(growth);
}

} // namespace skerry
