#pragma once

#include "runtime/audio/Speakers.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// All that is seen and heard of a world: the stage, the plugins' presenters, sounds and messages.
class Presentation {
public:
    /// `speakers` may be null.
    Presentation(const RuntimeRegistry& registry, Speakers* speakers);

    /// Call after each tick.
    void hear(const World& world);

    Frame draw(const World& world, const Camera& camera, float blend, glm::vec2 size);

private:
    std::vector<std::unique_ptr<Presenter>> m_presenters;
    Speakers* m_speakers;
    QString m_message;
    int m_messageEnd = 0;
};

} // namespace skerry
