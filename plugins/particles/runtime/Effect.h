#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

enum class ParticleShape : uint8_t { Ball, Cube, Shard, Spark, Star, Plus, Ring, Ripple, Halo, Picture };
enum class ParticleBlend : uint8_t { Solid, Soft, Light };
enum class SprayAim : uint8_t { Up, Along, Outward };

/// Particles of one kind within an effect.
struct Spray {
    ParticleShape shape = ParticleShape::Ball;
    ParticleBlend blend = ParticleBlend::Solid;
    AssetPath texture;
    int count = 12;
    float delay = 0;
    float duration = 0;
    glm::vec2 life{0.5F, 0.8F};

    glm::vec3 offset{0};
    float radius = 0;
    SprayAim aim = SprayAim::Up;
    float cone = 180;
    glm::vec2 speed{1, 3};
    float drag = 2;
    float gravity = 0;
    float swirl = 0;
    float spin = 0;

    glm::vec2 size{0.2F, 0.35F};
    glm::vec2 growth{1, 0};
    glm::vec3 color{1};
    glm::vec3 endColor{1};
    float hueSpread = 0;
    float opacity = 1;
    float glow = 0;
    bool tinted = false;
    float nearer = 0;

    static PropertyTable<Spray> table();
};

/// A burst of particles, and perhaps a flash of light.
struct Effect {
    static constexpr auto kind = "effect";

    std::vector<Spray> sprays{Spray()};
    glm::vec3 lightColor{1, 0.7F, 0.3F};
    float lightReach = 0;
    float lightTime = 0.2F;

    /// Until the last particle is gone.
    float seconds() const;

    /// No particle gets farther than this from where the effect is played.
    float reach() const;

    static PropertyTable<Effect> table();
};

/// How far something that sets off at a metre a second has got.
float coasted(float seconds, float drag);

/// How far it has fallen under a gravity of 1.
float fallen(float seconds, float drag);

} // namespace skerry
