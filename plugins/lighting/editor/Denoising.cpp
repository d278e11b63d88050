#include "plugins/lighting/editor/Denoising.h"

#include <tbb/parallel_for.h>

namespace skerry::light {

namespace {

/// Light, and in `w` the variance of its brightness.
using NoisyImage = std::vector<glm::vec4>;

/// Takes neighbours in opposite pairs, whose mean is right on any even slope of light. A pair counts for less the more
/// that it differs beyond what noise explains.
glm::vec4 blurTexel(const TracedSheet& sheet, const NoisyImage& image, int index, int axis, int step)
{
    constexpr std::array kernel{1.6F, 0.9F};
    const int stride = sheet.stride(axis);
    std::array<int, 2> room{};
    for (const int side : {0, 1}) {
        const int way = 2 * side - 1;
        while (room[side] < step * std::ssize(kernel) && sheet.leads(index + way * stride * room[side], axis, way))
            ++room[side];
    }
    const glm::vec4 own = image[index];
    glm::vec4 sum = own;
    float weights = 1;
    const auto add = [&](glm::vec4 other, float weight) {
        const float difference = brightnessOf(other) - brightnessOf(own);
        const float noise = 6 * (own.w + other.w) + 1e-10F;
        weight *= noise / (noise + difference * difference * difference * difference / noise);
        sum += glm::vec4(glm::vec3(other) * weight, other.w * weight * weight);
        weights += weight;
    };
    for (int ring = 1; ring * step <= std::min(room[0], room[1]); ++ring) {
        const glm::vec4 pair = (image[index - ring * step * stride] + image[index + ring * step * stride]) / 2.0F;
        add({glm::vec3(pair), pair.w / 2}, kernel[ring - 1]);
    }
    if (step == 1 && (room[0] == 0) != (room[1] == 0))
        add(image[index + (room[0] == 0 ? stride : -stride)], 0.6F);
    return {glm::vec3(sum) / weights, sum.w / (weights * weights)};
}

NoisyImage blur(const TracedSheet& sheet, NoisyImage image)
{
    NoisyImage blurred = image;
    for (const int step : {1, 2}) {
        for (const int axis : {0, 1}) {
            tbb::parallel_for(0, sheet.size.y, [&](int row) {
                for (int index = row * sheet.size.x; index < (row + 1) * sheet.size.x; ++index) {
                    if (sheet.texels[index].isUsed)
                        blurred[index] = blurTexel(sheet, image, index, axis, step);
                }
            });
            image.swap(blurred);
        }
    }
    return image;
}

void fillBuried(LightImage& image, const TracedSheet& sheet)
{
    const auto isSound = [&](int index) { return sheet.texels[index].isUsed && !sheet.estimates[index].isBuried(); };
    tbb::parallel_for(0, sheet.size.y, [&](int y) {
        for (int x = 0; x < sheet.size.x; ++x) {
            const int index = y * sheet.size.x + x;
            if (isSound(index))
                continue;
            std::optional<glm::vec4> darkest;
            for (int row = std::max(0, y - 1); row <= std::min(y + 1, sheet.size.y - 1); ++row) {
                for (int column = std::max(0, x - 1); column <= std::min(x + 1, sheet.size.x - 1); ++column) {
                    if (const int other = row * sheet.size.x + column; isSound(other))
                        darkest = glm::min(darkest.value_or(image[other]), image[other]);
                }
            }
            image[index] = darkest.value_or(image[index]);
        }
    });
}

/// The four texels around a place, with their weights.
std::array<std::pair<int, float>, 4> footprintOf(glm::vec2 place, glm::ivec2 size)
{
    const glm::ivec2 first = glm::clamp(glm::ivec2(glm::floor(place - 0.5F)), {0, 0}, size - 2);
    const glm::vec2 share = glm::clamp(place - 0.5F - glm::vec2(first), 0.0F, 1.0F);
    const int index = first.y * size.x + first.x;
    return {{{index, (1 - share.x) * (1 - share.y)},
             {index + 1, share.x * (1 - share.y)},
             {index + size.x, (1 - share.x) * share.y},
             {index + size.x + 1, share.x * share.y}}};
}

} // namespace

LightImage denoise(const TracedSheet& sheet)
{
    NoisyImage image(sheet.texels.size());
    for (size_t index = 0; index < image.size(); ++index) {
        const Estimate& estimate = sheet.estimates[index];
        const float samples = std::max<float>(estimate.samples, 2);
        const float mean = brightnessOf(estimate.mean());
        image[index] = {estimate.mean(), std::max(0.0F, estimate.squares / samples - mean * mean) / (samples - 1)};
    }
    // A blur flattens peaks and hollows. What it took away, blurred in turn, gives them back without the noise.
    const NoisyImage smooth = blur(sheet, image);
    for (size_t index = 0; index < image.size(); ++index)
        image[index] -= glm::vec4(glm::vec3(smooth[index]), 0);
    image = blur(sheet, std::move(image));
    for (size_t index = 0; index < image.size(); ++index)
        image[index] = {glm::max(glm::vec3(smooth[index] + image[index]), 0.0F), sheet.estimates[index].sun};
    fillBuried(image, sheet);
    return image;
}

void stitch(LightImage& image, const TexelSheet& sheet, const Charts& charts)
{
    const auto meet = [&](glm::vec2 one, glm::vec2 other) {
        const std::array sides{std::pair(footprintOf(one, sheet.size), 1.0F),
                               std::pair(footprintOf(other, sheet.size), -1.0F)};
        glm::vec4 gap(0);
        float squares = 0;
        for (const auto& [footprint, sign] : sides) {
            for (const auto& [index, weight] : footprint) {
                if (weight > 0.01F && !sheet.texels[index].isUsed)
                    return;
                gap += image[index] * (weight * sign);
                squares += weight * weight;
            }
        }
        for (const auto& [footprint, sign] : sides) {
            for (const auto& [index, weight] : footprint)
                image[index] = glm::max(image[index] - gap * (weight * sign / squares), 0.0F);
        }
    };
    for (int round = 0; round < 4; ++round) {
        for (const auto& [from, to, otherFrom, otherTo] : charts.seams) {
            const int steps = 1 + static_cast<int>(2 * glm::distance(from, to));
            for (int step = 0; step <= steps; ++step) {
                const float along = static_cast<float>(step) / static_cast<float>(steps);
                meet(glm::mix(from, to, along), glm::mix(otherFrom, otherTo, along));
            }
        }
    }
}

} // namespace skerry::light
