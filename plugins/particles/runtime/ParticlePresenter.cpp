#include "plugins/particles/runtime/ParticlePresenter.h"

namespace skerry {

namespace {

/// With more, the oldest end early.
constexpr size_t mostEffectsPlaying = 160;

} // namespace

const EventEffects& ParticlePresenter::eventEffects(const World& world)
{
    return m_eventEffects ? *m_eventEffects : m_eventEffects.emplace(world);
}

std::shared_ptr<const EffectLook> ParticlePresenter::lookOf(const AssetPath& effect, const World& world)
{
    if (const int generation = world.assets().generation(); std::exchange(m_assetGeneration, generation) != generation)
        m_looks.clear();
    std::shared_ptr<const EffectLook>& look = m_looks[effect];
    if (!look)
        look = EffectLook::find(effect, world.assets());
    return look;
}

void ParticlePresenter::react(const World& world, const Event& event)
{
    if (event.name == events::restarted)
        m_playing.clear();
    play(world, eventEffects(world).cueFor(world, event));
}

void ParticlePresenter::play(const World& world, EffectCue cue)
{
    auto look = cue.effect.isEmpty() ? nullptr : lookOf(cue.effect, world);
    if (!look)
        return;
    if (m_playing.size() >= mostEffectsPlaying)
        m_playing.pop_front();
    cue.burst.seed = ++m_played;
    const Actor* carrier = world.find(cue.carrier);
    m_playing.push_back({std::move(cue), std::move(look), world.ticks(), carrier ? carrier->position() : glm::vec3()});
}

void ParticlePresenter::splashThoseWhoFallIn(const World& world)
{
    std::vector<ActorId> wet;
    for (const Actor& actor : world.actors()) {
        const auto splash = eventEffects(world).splashOver(actor.position(), actor.body.shape.height * 0.7F);
        if (!splash || actor.isDormant)
            continue;
        wet.push_back(actor.id);
        if (!actor.body.isGrounded && !std::ranges::binary_search(m_wet, actor.id))
            play(world, *splash);
    }
    m_wet = std::move(wet);
}

void ParticlePresenter::draw(const World& world, float blend, Frame& frame)
{
    if (!std::exchange(m_hasRehearsed, true)) {
        for (const AssetPath& effect : eventEffects(world).effects().all()) {
            if (const auto look = lookOf(effect, world))
                look->rehearse(frame);
        }
    }
    splashThoseWhoFallIn(world);

    const auto ageOf = [&](const Playing& playing) {
        return (static_cast<float>(world.ticks() - playing.startTick) + blend) * tickSeconds;
    };
    std::erase_if(m_playing, [&](const Playing& playing) {
        return ageOf(playing) < 0 || ageOf(playing) >= playing.look->seconds();
    });
    for (const Playing& playing : m_playing) {
        Burst burst = playing.cue.burst;
        const Actor* carrier = world.find(playing.cue.carrier);
        if (carrier)
            burst.position += carrier->positionBetweenTicks(blend) - playing.carriedFrom;
        playing.look->shine(burst, ageOf(playing), frame);
        frame.isInHand = playing.cue.isAtMuzzle && carrier && carrier->role == Role::Player &&
                         world.camera().isFirstPerson && glm::distance(frame.camera().position, burst.position) < 2;
        if (playing.look->isSeen(burst, frame))
            playing.look->draw(burst, ageOf(playing), frame);
    }
    frame.isInHand = false;
}

} // namespace skerry
