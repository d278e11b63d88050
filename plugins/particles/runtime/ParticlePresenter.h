#pragma once

#include "plugins/particles/runtime/EventEffects.h"

#include <deque>

namespace skerry {

/// Plays effects on the simulation's events.
class ParticlePresenter : public Presenter {
public:
    void react(const World& world, const Event& event) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    struct Playing {
        EffectCue cue;
        std::shared_ptr<const EffectLook> look;
        int startTick;
        glm::vec3 carriedFrom; ///< Where its carrier was then.
    };

    const EventEffects& eventEffects(const World& world);
    std::shared_ptr<const EffectLook> lookOf(const AssetPath& effect, const World& world);
    void play(const World& world, EffectCue cue);
    void splashThoseWhoFallIn(const World& world);

    std::optional<EventEffects> m_eventEffects;
    QMap<AssetPath, std::shared_ptr<const EffectLook>> m_looks;
    int m_assetGeneration = -1;
    std::deque<Playing> m_playing;
    std::vector<ActorId> m_wet;
    uint64_t m_played = 0;
    bool m_hasRehearsed = false;
};

} // namespace skerry
