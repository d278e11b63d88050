#include "plugins/lighting/editor/PathTracer.h"

namespace skerry::light {

namespace {

/// An even point of the unit disc that lies across a direction.
glm::vec3 acrossOf(glm::vec3 axis, glm::vec2 place)
{
    const float sign = std::copysign(1.0F, axis.z);
    const float a = -1 / (sign + axis.z);
    const float b = axis.x * axis.y * a;
    const glm::vec3 first(1 + sign * axis.x * axis.x * a, sign * b, -sign * axis.x);
    const glm::vec3 second(b, sign + axis.y * axis.y * a, -axis.y);
    const float angle = 2 * pi * place.x;
    return (first * std::cos(angle) + second * std::sin(angle)) * std::sqrt(place.y);
}

/// As often as light from there counts. What smooth shading would send into the surface is mirrored out.
glm::vec3 scatterFrom(const Spot& spot, glm::vec2 place)
{
    const glm::vec3 way = acrossOf(spot.normal, place) + spot.normal * std::sqrt(1 - place.y);
    return way - spot.face * (2 * std::min(0.0F, glm::dot(way, spot.face)));
}

uint32_t reversedBits(uint32_t bits)
{
    bits = (bits & 0x55555555U) << 1U | (bits >> 1U & 0x55555555U);
    bits = (bits & 0x33333333U) << 2U | (bits >> 2U & 0x33333333U);
    bits = (bits & 0x0f0f0f0fU) << 4U | (bits >> 4U & 0x0f0f0f0fU);
    return __builtin_bswap32(bits);
}

} // namespace

Dice::Dice(uint64_t seed, int sample, bool isSpread)
    : rest(Random(seed + 0x632be59bd9b4e019 * (static_cast<uint64_t>(sample) + 1)).next())
{
    // Steps of irrational size, and halvings: any run of samples from the first is evenly spread.
    const auto index = static_cast<uint32_t>(sample);
    const glm::uvec4 lattice(index * 2654435769U, reversedBits(index), index * 1779033703U, index * 3144134277U);
    Random shift(seed);
    for (int i = 0; i < 4; ++i) {
        const uint32_t bits =
            isSpread ? lattice[i] + static_cast<uint32_t>(shift.next()) : static_cast<uint32_t>(rest.next());
        first[i] = static_cast<float>(bits >> 8U) * 0x1p-24F;
    }
}

PathTracer::PathTracer(const LightScene& scene, std::vector<Surface> surfaces, MeshTrees& trees)
    : m_daylight(scene.daylight), m_bounces(scene.settings.bounces),
      m_sunSpread(std::tan(glm::radians(scene.settings.sunRadius))), m_rays(std::move(surfaces), trees),
      m_lamps(scene.lamps, m_rays.surfaces())
{}

PathTracer::Sample PathTracer::gather(const Spot& spot, Dice dice) const
{
    Random& random = dice.rest;
    Sample sample{m_lamps.lightAt(spot, m_rays, dice.first.z, random)};
    glm::vec3 share(1);
    Ray ray{spot.lifted(), scatterFrom(spot, dice.first)};
    for (int bounce = 0;; ++bounce) {
        if (bounce == m_bounces && bounce > 0) {
            sample.ambient += m_rays.isBlocked(ray) ? glm::vec3(0) : share * m_daylight.sky;
            return sample;
        }
        const auto hit = m_rays.cast(ray);
        sample.isBackface = sample.isBackface || (bounce == 0 && hit && hit->isBackface);
        if (!hit)
            sample.ambient += share * m_daylight.sky;
        if (!hit || bounce == m_bounces)
            return sample;

        share *= hit->albedo;
        const float facing = glm::dot(hit->spot.normal, m_daylight.towardSun);
        if (facing > 0 && hasSun() && !m_rays.isBlocked({hit->spot.lifted(), m_daylight.towardSun}))
            sample.ambient += share * m_daylight.sun * facing;
        sample.ambient += share * m_lamps.lightAt(hit->spot, m_rays, random.between(0, 1), random);

        // A faint path mostly ends here, and counts for more when it goes on.
        const float survival = std::min(1.0F, 2.5F * std::max({share.r, share.g, share.b}));
        if (random.between(0, 1) >= survival)
            return sample;
        share /= survival;
        ray = {hit->spot.lifted(), scatterFrom(hit->spot, {random.between(0, 1), random.between(0, 1)})};
    }
}

bool PathTracer::seesSun(const Spot& spot, glm::vec2 place) const
{
    const glm::vec3 toward = m_daylight.towardSun + acrossOf(m_daylight.towardSun, place) * m_sunSpread;
    return glm::dot(spot.face, m_daylight.towardSun) >= 0 && !m_rays.isBlocked({spot.lifted(), toward});
}

} // namespace skerry::light
