#include "plugins/lighting/runtime/LightBake.h"

#include "runtime/draw/BakedLight.h"
#include "runtime/scene/CacheFile.h"

#include <glm/gtc/color_space.hpp>

namespace skerry::light {

QString LightBake::cacheName(const QString& levelName)
{
    return QString("light/%1.%2").arg(levelName).arg(version);
}

std::shared_ptr<const LightBake> LightBake::load(const Project& project, const QString& levelName)
{
    auto bake = readCached<LightBake>(project.cachePath(cacheName(levelName)));
    return bake ? std::make_shared<const LightBake>(*std::move(bake)) : nullptr;
}

namespace {

const std::array<float, 256>& linearSteps()
{
    static const std::array<float, 256> steps = [] {
        std::array<float, 256> table{};
        for (size_t i = 0; i < table.size(); ++i)
            table[i] = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(i) / 255)).x;
        return table;
    }();
    return steps;
}

uint8_t nearestStep(float linear)
{
    const std::array<float, 256>& steps = linearSteps();
    const auto* above = std::lower_bound(steps.begin() + 1, steps.end() - 1, linear);
    return static_cast<uint8_t>(above - steps.begin() - (linear - above[-1] < *above - linear ? 1 : 0));
}

} // namespace

float linearOf(uint8_t srgb)
{
    return linearSteps()[srgb];
}

glm::u8vec4 encodeLight(glm::vec4 light)
{
    // What is too bright keeps its hue.
    const glm::vec3 share = glm::vec3(light) / std::max({brightestBakedLight, light.r, light.g, light.b});
    return {nearestStep(share.r), nearestStep(share.g), nearestStep(share.b),
            std::lrint(std::clamp(light.a, 0.0F, 1.0F) * 255)};
}

glm::vec4 decodeLight(glm::u8vec4 texel)
{
    return {glm::vec3(linearOf(texel.r), linearOf(texel.g), linearOf(texel.b)) * brightestBakedLight,
            static_cast<float>(texel.a) / 255};
}

glm::vec4 sampleLight(const Texture& atlas, glm::vec2 place)
{
    const glm::ivec2 first = glm::floor(place - 0.5F);
    const glm::vec2 share = place - 0.5F - glm::vec2(first);
    const auto at = [&](int x, int y) {
        const glm::ivec2 texel = glm::clamp(first + glm::ivec2(x, y), {0, 0}, atlas.size - 1);
        return decodeLight(
            reinterpret_cast<const glm::u8vec4*>(atlas.pixels.constData())[texel.y * atlas.size.x + texel.x]);
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
}

} // namespace skerry::light
