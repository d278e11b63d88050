#include "plugins/particles/runtime/EffectLook.h"

#include "plugins/particles/runtime/ParticleShapes.h"
#include "runtime/core/Random.h"
#include "runtime/scene/AssetStore.h"
#include "runtime/scene/TextureAsset.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

MaterialHandle makeParticleMaterial(ParticleBlend blend, const std::shared_ptr<const Texture>& texture)
{
    constexpr std::array layers{Layer::Solid, Layer::Translucent, Layer::Additive};
    return std::make_shared<const Material>(Material{.layer = layers[static_cast<size_t>(blend)],
                                                     .cutOut = texture && blend == ParticleBlend::Solid,
                                                     .texture = texture,
                                                     .castsShadow = false});
}

/// All effects share those without a texture, and so their draw calls.
MaterialHandle materialOf(const Spray& spray, const AssetStore* assets)
{
    static const std::array plain{makeParticleMaterial(ParticleBlend::Solid, nullptr),
                                  makeParticleMaterial(ParticleBlend::Soft, nullptr),
                                  makeParticleMaterial(ParticleBlend::Light, nullptr)};
    const auto picture =
        assets && spray.shape == ParticleShape::Picture ? assets->find<TextureAsset>(spray.texture) : nullptr;
    return picture ? makeParticleMaterial(spray.blend, picture->texture()) : plain[static_cast<size_t>(spray.blend)];
}

/// A turn that takes +Z to `axis`.
glm::mat3 axesAlong(glm::vec3 axis)
{
    const glm::vec3 side = glm::normalize(glm::cross(std::abs(axis.y) < 0.9F ? up : glm::vec3(1, 0, 0), axis));
    return {side, glm::cross(axis, side), axis};
}

glm::vec3 withinCone(glm::vec3 axis, float degrees, Random& random)
{
    const float along = random.between(std::cos(glm::radians(degrees)), 1);
    const float turn = random.between(0, 2 * pi);
    const float aside = std::sqrt(std::max(0.0F, 1 - along * along));
    return axesAlong(axis) * glm::vec3(aside * std::cos(turn), aside * std::sin(turn), along);
}

glm::mat3 turnAbout(glm::vec3 axis, float angle)
{
    return glm::mat3_cast(glm::angleAxis(angle, axis));
}

/// Where a particle is from the source, and how it moves, at a scale of 1.
struct Flight {
    glm::vec3 place;
    glm::vec3 velocity;
};

Flight flightOf(const Spray& spray, const Burst& burst, int index, float age, Random& random)
{
    glm::vec3 aim = spray.aim == SprayAim::Along ? burst.direction : up;
    glm::vec3 start{};
    if (spray.aim == SprayAim::Outward) {
        // The golden angle spreads any number of them evenly.
        aim = forwardOf(static_cast<float>(index) * 2.39996F + static_cast<float>(burst.seed % 7));
        start = aim * spray.radius;
    } else if (spray.radius > 0) {
        start = withinCone(up, 180, random);
        start *= spray.radius * std::cbrt(random.between(0, 1));
    }
    glm::vec3 launch = withinCone(aim, spray.cone, random);
    launch *= random.between(spray.speed.x, spray.speed.y);
    const float coast = coasted(age, spray.drag);
    Flight flight{start + launch * coast - up * (spray.gravity * fallen(age, spray.drag)),
                  launch * (1 - spray.drag * coast) - up * (spray.gravity * coast)};
    if (spray.swirl != 0) {
        const glm::mat3 swirl = turnAbout(up, glm::radians(spray.swirl) * age);
        flight = {swirl * flight.place, swirl * flight.velocity};
    }
    flight.place += spray.offset;
    return flight;
}

glm::mat3 attitudeOf(const Spray& spray, const Flight& flight, float age, const glm::mat3& facing, Random& random)
{
    const float spun = glm::radians(spray.spin) * age * random.between(-1, 1);
    const float angle = spray.spin > 0 ? spun + random.between(0, 2 * pi) : 0;
    switch (spray.shape) {
    case ParticleShape::Ball:
    case ParticleShape::Ripple:
        return glm::identity<glm::mat3>();
    case ParticleShape::Cube:
    case ParticleShape::Shard:
        return turnAbout(withinCone(up, 180, random), angle + 2);
    case ParticleShape::Spark:
        return axesAlong(glm::length(flight.velocity) > 1e-5F ? glm::normalize(flight.velocity) : up);
    default:
        return facing * turnAbout({0, 0, 1}, angle);
    }
}

/// `lived` runs from 0 to 1.
glm::vec4 colorOf(const Spray& spray, const Burst& burst, float lived, Random& random)
{
    glm::vec3 color = glm::mix(spray.color, spray.endColor, glm::smoothstep(0.0F, 0.8F, lived));
    if (spray.hueSpread > 0)
        color =
            glm::max(turnAbout(glm::normalize(glm::vec3(1)), spray.hueSpread * random.between(-pi, pi)) * color, 0.0F);
    return {spray.tinted ? color * burst.tint : color, spray.opacity * (1 - glm::smoothstep(0.4F, 1.0F, lived))};
}

float sizeOf(const Spray& spray, float lived, Random& random)
{
    // What swells does so at once; what shrinks lingers first.
    const float eased = spray.growth.y > spray.growth.x ? 1 - std::pow(1 - lived, 3.0F) : lived * lived;
    float size = random.between(spray.size.x, spray.size.y) * glm::mix(spray.growth.x, spray.growth.y, eased);
    // What cannot fade dwindles away.
    if (spray.blend == ParticleBlend::Solid && spray.growth.y > 0)
        size *= 1 - glm::smoothstep(0.45F, 1.0F, lived);
    return size;
}

} // namespace

EffectLook::EffectLook(Effect effect, const AssetStore* assets)
    : m_effect(std::move(effect)), m_seconds(m_effect.seconds()), m_reach(m_effect.reach())
{
    for (const Spray& spray : m_effect.sprays)
        m_materials.push_back(materialOf(spray, assets));
}

std::shared_ptr<const EffectLook> EffectLook::find(const AssetPath& path, const AssetStore& assets)
{
    const auto effect = assets.findTable<Effect>(path);
    return effect ? std::make_shared<const EffectLook>(*effect, &assets) : nullptr;
}

bool EffectLook::isSeen(const Burst& burst, const Frame& frame) const
{
    constexpr float farthestInReaches = 70;
    const Bounds bounds = Bounds{burst.position, burst.position}.grown(m_reach * burst.scale);
    return frame.camera().apparentDistance(bounds) < farthestInReaches * m_reach * burst.scale &&
           frame.isInView(bounds);
}

void EffectLook::draw(const Burst& burst, float age, Frame& frame) const
{
    const Camera& camera = frame.camera();
    const glm::mat3 facing(camera.right(), camera.above(), -camera.forward());
    for (size_t kind = 0; kind < m_effect.sprays.size(); ++kind) {
        const Spray& spray = m_effect.sprays[kind];
        Random seeds(Random(burst.seed * m_effect.sprays.size() + kind).next());
        for (int i = 0; i < spray.count; ++i) {
            Random random(seeds.next());
            const float own =
                age - spray.delay - spray.duration * static_cast<float>(i) / static_cast<float>(spray.count);
            const float lived = own / random.between(spray.life.x, spray.life.y);
            if (lived < 0 || lived >= 1)
                continue;
            const Flight flight = flightOf(spray, burst, i, own, random);
            glm::vec3 place = burst.position + flight.place * burst.scale;
            place += directionOf(camera.position - place) * (spray.nearer * burst.scale);
            float size = sizeOf(spray, lived, random) * burst.scale;
            // Those of a stream swell into being, and none fills the view.
            size *= spray.duration > 0 ? std::min(1.0F, 0.2F + lived * 6) : 1;
            if (!frame.isInHand && camera.parallelDistance == 0)
                size = std::min(size, 1.2F * (glm::distance(place, camera.position) - 0.5F));
            if (size <= 0)
                continue;
            glm::mat4 transform(attitudeOf(spray, flight, own, facing, random) * size);
            transform[3] = {place, 1};
            frame.add(meshOf(spray.shape), m_materials[kind],
                      {.transform = transform,
                       .tint = colorOf(spray, burst, lived, random),
                       .glow = spray.glow * (1 - lived * lived)});
        }
    }
}

void EffectLook::shine(const Burst& burst, float age, Frame& frame) const
{
    if (m_effect.lightReach > 0 && age >= 0 && age < m_effect.lightTime)
        frame.lights.push_back({burst.position + burst.direction * (0.3F * burst.scale),
                                m_effect.lightColor * (1 - age / m_effect.lightTime),
                                m_effect.lightReach * burst.scale});
}

void EffectLook::rehearse(Frame& frame) const
{
    for (size_t kind = 0; kind < m_effect.sprays.size(); ++kind)
        frame.add(meshOf(m_effect.sprays[kind].shape), m_materials[kind], {.transform = glm::mat4(0), .glow = 1});
}

} // namespace skerry
