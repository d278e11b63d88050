#include "plugins/sound/runtime/SoundPresenter.h"

namespace skerry {

namespace {

/// 1 inside, and down to 0 across the fade.
float presenceOf(const Placed<AmbienceZone>& placed, glm::vec3 listener)
{
    const AmbienceZone& zone = placed.component;
    const glm::vec3 half = glm::vec3(zone.size.x, zone.height, zone.size.y) / 2.0F;
    const float outside = Bounds{placed.position() - half, placed.position() + half}.distanceTo(listener);
    return zone.isEverywhere ? 1 : 1 - glm::smoothstep(0.0F, zone.fade, outside);
}

bool isBossNear(const World& world, float range)
{
    const glm::vec3 here = world.camera().position;
    return std::ranges::any_of(world.actors(), [&](const Actor& actor) {
        return actor.role == Role::Boss && actor.isAlive() && glm::distance(actor.position(), here) < range;
    });
}

void addLoop(const World& world, Soundscape& soundscape, const QString& key, const AssetPath& path,
             const Playback& playback)
{
    if (auto sound = playback.gain > 0 ? world.assets().find<Sound>(path) : nullptr)
        soundscape.loops.push_back({key, std::move(sound), playback});
}

} // namespace

void SoundPresenter::draw(const World& world, float /*blend*/, Frame& frame)
{
    if (!m_read || !m_read->isSharedWith(world.level().entities))
        readLevel(world);
    const float elapsed = std::abs(frame.seconds - std::exchange(m_heardAt, frame.seconds).value_or(frame.seconds));
    auto& soundscape = frame.shared<Soundscape>();
    addEmitters(world, frame.camera().position, soundscape);
    addAmbience(world, frame.camera().position, soundscape);
    addMusic(world, elapsed, soundscape);
}

void SoundPresenter::readLevel(const World& world)
{
    m_read = world.level().entities;
    m_emitters = world.level().all<SoundEmitter>();
    m_zones = world.level().all<AmbienceZone>();
    m_music = world.level().all<LevelMusic>();
}

void SoundPresenter::addEmitters(const World& world, glm::vec3 listener, Soundscape& soundscape) const
{
    for (const auto& placed : m_emitters) {
        const SoundEmitter& emitter = placed.component;
        if (glm::distance(placed.position(), listener) < emitter.range && world.isEnabled(placed.id))
            addLoop(world, soundscape, "emitter " + placed.id.text(), emitter.sound,
                    {SoundGroup::Ambience, placed.position(), Priority::Normal, emitter.volume, emitter.pitch,
                     emitter.range});
    }
}

void SoundPresenter::addAmbience(const World& world, glm::vec3 listener, Soundscape& soundscape) const
{
    float shelter = 0;
    for (const auto& zone : m_zones) {
        if (zone.component.silencesOthers && world.isEnabled(zone.id))
            shelter = std::max(shelter, presenceOf(zone, listener));
    }
    // Zones with one sound join up, so that it neither doubles nor restarts between them.
    QMap<AssetPath, float> gains;
    for (const auto& zone : m_zones) {
        const float gain =
            zone.component.volume * presenceOf(zone, listener) * (zone.component.silencesOthers ? 1 : 1 - shelter);
        if (gain > gains.value(zone.component.sound) && world.isEnabled(zone.id))
            gains[zone.component.sound] = gain;
    }
    for (const auto& [sound, gain] : gains.asKeyValueRange())
        addLoop(world, soundscape, "ambience " + sound.text(), sound,
                {.group = SoundGroup::Ambience, .priority = Priority::Important, .gain = gain});
}

void SoundPresenter::addMusic(const World& world, float elapsed, Soundscape& soundscape)
{
    const auto chosen = std::ranges::find_if(m_music, [&](const auto& placed) { return world.isEnabled(placed.id); });
    const LevelMusic music = chosen == m_music.end() ? LevelMusic{{}, {}} : chosen->component;
    const AssetPath wanted =
        !music.bossMusic.isEmpty() && isBossNear(world, music.bossRange) ? music.bossMusic : music.music;
    // The first track needs no fade, and is heard on the opening screen, where no time passes.
    if (m_tracks.isEmpty())
        m_tracks[wanted].presence = 1;
    m_tracks[wanted].volume = music.volume;
    // It steps back for the sound of winning or losing.
    const float gain = world.outcome() == Outcome::Playing ? 1 : 0.25F;
    for (const auto& [path, track] : m_tracks.asKeyValueRange()) {
        track.presence = std::clamp(track.presence + (path == wanted ? elapsed : -elapsed) / music.fade, 0.0F, 1.0F);
        addLoop(world, soundscape, "music " + path.text(), path,
                {.group = SoundGroup::Music,
                 .priority = Priority::Vital,
                 .gain = gain * track.volume * std::sqrt(track.presence)});
    }
}

} // namespace skerry
