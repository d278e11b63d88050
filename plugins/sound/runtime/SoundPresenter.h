#pragma once

#include "plugins/sound/runtime/SoundComponents.h"
#include "runtime/scene/Soundscape.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// Keeps the level's emitters, ambience and music sounding.
class SoundPresenter : public Presenter {
public:
    void draw(const World& world, float blend, Frame& frame) override;

private:
    void readLevel(const World& world);
    void addEmitters(const World& world, glm::vec3 listener, Soundscape& soundscape) const;
    void addAmbience(const World& world, glm::vec3 listener, Soundscape& soundscape) const;
    void addMusic(const World& world, float elapsed, Soundscape& soundscape);

    std::optional<Entities> m_read; ///< Shares the level's data until that is tuned.
    std::vector<Placed<SoundEmitter>> m_emitters;
    std::vector<Placed<AmbienceZone>> m_zones;
    std::vector<Placed<LevelMusic>> m_music;

    struct Track {
        float volume = 0;
        float presence = 0; ///< From 0 to 1 as it fades in.
    };
    QMap<AssetPath, Track> m_tracks;
    std::optional<float> m_heardAt;
};

} // namespace skerry
