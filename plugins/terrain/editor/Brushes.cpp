#include "plugins/terrain/editor/Brushes.h"

#include "plugins/terrain/editor/Erosion.h"
#include "plugins/terrain/runtime/GroundPaths.h"
#include "plugins/terrain/runtime/Noise.h"

namespace skerry {

namespace {

/// The rise of one dab at full strength, as a share of its radius.
constexpr float risePerDab = 0.025F;

/// `reshaped` takes a height in metres, the sample and the strength there, and gives the new height.
template <typename Reshape>
void reshape(Ground& ground, const Dab& dab, Reshape reshaped)
{
    const GroundScale scale = ground.scale;
    dab.apply(ground, &Ground::heights, [&](uint16_t& height, glm::ivec2 sample, float weight) {
        height = scale.heightOf(reshaped(scale.metresOf(height), sample, weight));
    });
}

/// Lets `filter` work on the heights in metres, with a margin, and blends its result in under the dab.
template <typename Filter>
void blendFiltered(Ground& ground, const Dab& dab, int margin, Filter filter)
{
    const Area area = dab.samples(ground);
    if (area.isEmpty())
        return;
    const Excerpt<uint16_t> heights = ground.heights.read(area.grown(margin));
    Excerpt<float> metres(heights.area);
    std::ranges::transform(heights.values, metres.values.begin(),
                           [&](float height) { return ground.scale.metresOf(height); });
    filter(metres);
    reshape(ground, dab,
            [&](float height, glm::ivec2 sample, float weight) { return glm::mix(height, metres[sample], weight); });
}

/// A box blur that leaves the outermost `reach` samples as they are.
void blur(Excerpt<float>& heights, int reach)
{
    const glm::ivec2 size = heights.area.size();
    const double share = 1.0 / (2 * reach + 1);
    std::vector<double> sums;
    for (const int axis : {0, 1}) {
        const int along = axis == 0 ? 1 : size.x;
        sums.assign(size[axis] + 1, 0);
        for (int line = 0; line < size[1 - axis]; ++line) {
            float* first = &heights.values[line * (axis == 0 ? size.x : 1)];
            for (int i = 0; i < size[axis]; ++i)
                sums[i + 1] = sums[i] + first[i * along];
            for (int i = reach; i < size[axis] - reach; ++i)
                first[i * along] = static_cast<float>((sums[i + reach + 1] - sums[i - reach]) * share);
        }
    }
}

} // namespace

void raiseGround(Ground& ground, const Dab& dab, float sign)
{
    const float rise = sign * risePerDab * dab.radius;
    reshape(ground, dab, [&](float height, glm::ivec2, float weight) { return height + rise * weight; });
}

void smoothGround(Ground& ground, const Dab& dab)
{
    const int reach = std::max(1, dab.samples(ground).size().x / 16);
    blendFiltered(ground, dab, reach, [&](Excerpt<float>& heights) { blur(heights, reach); });
}

void flattenGround(Ground& ground, const Dab& dab, float height)
{
    const float goal = ground.scale.metresOf(ground.scale.heightOf(height));
    const float step = ground.scale.unit.y;
    reshape(ground, dab, [&](float now, glm::ivec2, float weight) {
        // The last few steps would be lost to rounding.
        return std::abs(goal - now) < 64 * step * weight ? goal : glm::mix(now, goal, weight);
    });
}

void roughenGround(Ground& ground, const Dab& dab, float featureWidth, float sign)
{
    const float rise = sign * risePerDab * featureWidth;
    const glm::vec2 frequency = ground.scale.cell() / featureWidth;
    reshape(ground, dab, [&](float height, glm::ivec2 sample, float weight) {
        return height + rise * weight * noiseAt(glm::vec2(sample) * frequency, 0, 2);
    });
}

void terraceGround(Ground& ground, const Dab& dab, float stepHeight)
{
    reshape(ground, dab, [&](float height, glm::ivec2, float weight) {
        const float steps = height / stepHeight;
        return glm::mix(height, (std::floor(steps) + glm::smoothstep(0.3F, 0.7F, glm::fract(steps))) * stepHeight,
                        weight / 2);
    });
}

void washGround(Ground& ground, const Dab& dab)
{
    blendFiltered(ground, dab, 0, [&](Excerpt<float>& heights) {
        const auto drops = static_cast<int>(heights.values.size() / 48) + 1;
        erodeByRain(heights, ground.scale.cell(), drops, randomAt(heights.area.first, dab.number));
    });
}

void crumbleGround(Ground& ground, const Dab& dab, float restingSlope)
{
    blendFiltered(ground, dab, 1, [&](Excerpt<float>& heights) {
        for (int pass = 0; pass < 2; ++pass)
            erodeThermally(heights, ground.scale.cell(), restingSlope);
    });
}

void setHoles(Ground& ground, const Dab& dab, bool isHole)
{
    // A cell's middle lies half a cell from its sample.
    Dab shifted = dab;
    shifted.center -= flattened(ground.scale.unit) / 2.0F;
    shifted.apply(ground, &Ground::holes, [&](uint8_t& hole, glm::ivec2, float) { hole = isHole; });
}

void layRamp(Ground& ground, const Dab& dab, glm::vec3 from)
{
    const float shoulder = dab.radius * dab.falloff;
    const GroundPaths ramp({{2 * (dab.radius - shoulder), shoulder, 0, {{from}, {dab.center}}}}, ground.scale);
    Area samples;
    for (const Area& area : ramp.areas())
        samples.add(area);
    Ground ramped = ground;
    ground.heights.tilesUnder(samples).forEach([&](glm::ivec2 tile) { ramp.lay(tile, ramped); });
    ground.heights = ramped.heights;
}

void paintGround(Ground& ground, const Dab& dab, std::optional<int> layer)
{
    dab.apply(ground, &Ground::paint,
              [&](Paint& paint, glm::ivec2, float weight) { blendPaint(paint, layer, weight * 0.6F); });
}

void sowPlants(Ground& ground, const Dab& dab, const PlantKind& kind, int index, const glm::mat4& toWorld)
{
    dab.apply(ground, &Ground::growth, [&](Growth& growth, glm::ivec2 sample, float weight) {
        if (randomAt(sample, -1 - index).between(0, 1) < weight &&
            ground.liesWithin(sample, kind.slope, kind.heights, toWorld))
            growth.sown |= 1U << index;
    });
}

void clearPlants(Ground& ground, const Dab& dab, std::optional<int> index)
{
    const uint16_t kinds = index ? 1U << *index : 0xffff;
    dab.apply(ground, &Ground::growth, [&](Growth& growth, glm::ivec2, float) {
        growth.sown &= ~kinds;
        growth.bare |= kinds;
    });
}

} // namespace skerry
