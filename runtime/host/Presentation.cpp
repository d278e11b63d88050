#include "runtime/host/Presentation.h"

namespace skerry {

Presentation::Presentation(const RuntimeRegistry& registry, Speakers* speakers) : m_speakers(speakers)
{
    for (const auto& makePresenter : registry.presenters)
        m_presenters.push_back(makePresenter());
}

void Presentation::hear(const World& world)
{
    if (m_speakers)
        m_speakers->listenFrom(world.cameraBetweenTicks(1));
    for (const Event& event : world.events()) {
        if (const auto sound = m_speakers ? world.assets().find<Sound>(event.sound) : nullptr)
            m_speakers->play(*sound, event.position);
        if (!event.message.isEmpty() || event.name == events::restarted || event.name == events::ended) {
            m_message = event.message;
            m_messageEnd = world.ticks() + ticksIn(3.5F);
        }
        for (const auto& presenter : m_presenters)
            presenter->react(world, event);
    }
}

Frame Presentation::draw(const World& world, const Camera& camera, float blend, glm::vec2 size)
{
    Frame frame(camera, size);
    frame.seconds = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    world.playable().stage.draw(frame);
    for (const auto& presenter : m_presenters)
        presenter->draw(world, blend, frame);
    if (!m_message.isEmpty() && world.ticks() < m_messageEnd)
        frame.hud.addLabel(m_message, frame.hud.centered(150, 760, 42), hud::gold);
    return frame;
}

} // namespace skerry
