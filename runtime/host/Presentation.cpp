#include "runtime/host/Presentation.h"

#include "runtime/draw/BakedLight.h"
#include "runtime/host/Hearing.h"
#include "runtime/scene/Soundscape.h"

namespace skerry {

Presentation::Presentation(const RuntimeRegistry& registry, Speakers* speakers) : m_speakers(speakers)
{
    for (const auto& makePresenter : registry.presenters)
        m_presenters.push_back(makePresenter());
}

void Presentation::hear(const World& world)
{
    if (m_speakers)
        playEvents(world, *m_speakers);
    for (const Event& event : world.events()) {
        for (const auto& presenter : m_presenters)
            presenter->react(world, event);
    }
    m_hud.hear(world);
}

void Presentation::feed(const World& world, const Ray& pointer, TickInput& input)
{
    for (const auto& presenter : m_presenters)
        presenter->feed(world, pointer, input);
}

Frame Presentation::draw(const World& world, const Camera& camera, float blend, glm::vec2 size,
                         const ControlNames& controls)
{
    Frame frame(camera, size);
    frame.shared<ControlNames>() = controls;
    frame.seconds = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    frame.bakedLight = world.assets().light().get();
    world.playable().stage.draw(frame);
    for (const auto& presenter : m_presenters)
        presenter->draw(world, blend, frame);
    m_hud.draw(world, frame);
    if (m_speakers)
        m_speakers->sustain(frame.shared<Soundscape>().loops);
    return frame;
}

} // namespace skerry
