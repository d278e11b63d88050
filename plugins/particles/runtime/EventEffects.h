#pragma once

#include "plugins/particles/runtime/EffectLook.h"
#include "plugins/particles/runtime/LevelEffects.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// An effect to play.
struct EffectCue {
    AssetPath effect;
    Burst burst{};
    ActorId carrier = ActorId::None; ///< It moves along with this one.
    bool isAtMuzzle = false;
};

/// Says which effect belongs to what happens in a level.
class EventEffects {
public:
    explicit EventEffects(const World& world);

    const LevelEffects& effects() const { return m_effects; }

    /// Its effect is empty if the event has none.
    EffectCue cueFor(const World& world, const Event& event) const;

    /// The splash on the surface above a point, if that is under water.
    std::optional<EffectCue> splashOver(glm::vec3 point, float scale) const;

private:
    EffectCue cueOnActor(const Actor& actor, const Event& event) const;
    EffectCue cueOnGround(const AssetPath& effect, const Event& event, float scale) const;
    EffectCue usualCueFor(const World& world, const Event& event) const;

    LevelEffects m_effects;
    std::vector<Bounds> m_waters;
};

} // namespace skerry
