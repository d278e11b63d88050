#pragma once

#include "runtime/audio/Speakers.h"
#include "runtime/host/GameHud.h"

namespace skerry {

/// All that is seen and heard of a world: the stage, the plugins' presenters, sounds and the HUD.
class Presentation {
public:
    /// `speakers` may be null.
    Presentation(const RuntimeRegistry& registry, Speakers* speakers);

    /// Call after each tick.
    void hear(const World& world);

    /// Call before each tick while the world has a focus.
    void feed(const World& world, const Ray& pointer, TickInput& input);

    Frame draw(const World& world, const Camera& camera, float blend, glm::vec2 size,
               const ControlNames& controls = {});

    GameHud& hud() { return m_hud; }

private:
    std::vector<std::unique_ptr<Presenter>> m_presenters;
    Speakers* m_speakers;
    GameHud m_hud;
};

} // namespace skerry
