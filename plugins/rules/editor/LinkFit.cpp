#include "plugins/rules/editor/LinkFit.h"

namespace skerry {

bool canEmit(const Entity& entity, LinkEvent event)
{
    const auto has = [&](const QString& component) { return entity.components.contains(component); };
    switch (event) {
    case LinkEvent::Entered:
    case LinkEvent::Left:
        return has("trigger");
    case LinkEvent::Used:
        return entity.fieldsOf("trigger").value("prompt", QString()) != Value(QString());
    case LinkEvent::KeyTaken:
    case LinkEvent::PickedUp:
        return has("pickup");
    case LinkEvent::PuzzleSolved:
        return isPuzzle(entity);
    case LinkEvent::Died:
        return has("character") || has("spawn_source") || has("player_start");
    case LinkEvent::WaveStarted:
    case LinkEvent::SpawnerCleared:
        return has("spawn_source");
    case LinkEvent::Timer:
        return has("timer");
    case LinkEvent::Counted:
        return has("counter");
    case LinkEvent::GateOpened:
    case LinkEvent::GateClosed:
        return has("gate");
    case LinkEvent::PlatformArrived:
        return has("platform");
    case LinkEvent::CheckpointReached:
        return has("checkpoint") || has("wiring");
    default:
        return true;
    }
}

bool canReceive(const Entity& entity, LinkAction action)
{
    static const QMap<LinkAction, QString> needed{{LinkAction::OpenGate, "gate"},
                                                  {LinkAction::CloseGate, "gate"},
                                                  {LinkAction::ToggleGate, "gate"},
                                                  {LinkAction::StartSpawner, "spawn_source"},
                                                  {LinkAction::StopSpawner, "spawn_source"},
                                                  {LinkAction::MovePlatform, "platform"},
                                                  {LinkAction::StopPlatform, "platform"},
                                                  {LinkAction::StartTimer, "timer"},
                                                  {LinkAction::StopTimer, "timer"},
                                                  {LinkAction::Count, "counter"},
                                                  {LinkAction::ResetCounter, "counter"}};
    return !needed.contains(action) || entity.components.contains(needed[action]);
}

std::optional<Fields> likeliestLink(const Level& level, const EntityId& from, const EntityId& to)
{
    const Entity source = level.entities.value(from);
    const Entity target = level.entities.value(to);
    constexpr std::array events{LinkEvent::Used,         LinkEvent::Entered,    LinkEvent::PickedUp,
                                LinkEvent::PuzzleSolved, LinkEvent::Died,       LinkEvent::Timer,
                                LinkEvent::Counted,      LinkEvent::GateOpened, LinkEvent::PlatformArrived};
    const auto* event = std::ranges::find_if(events, [&](LinkEvent one) { return canEmit(source, one); });
    if (event == events.end() && !source.components.contains("checkpoint") && !source.components.contains("rules"))
        return std::nullopt;
    const LinkEvent otherwise =
        source.components.contains("rules") ? LinkEvent::AllKeysFound : LinkEvent::CheckpointReached;

    const std::array actions{
        LinkAction::OpenGate,     LinkAction::StartSpawner,
        LinkAction::MovePlatform, LinkAction::StartTimer,
        LinkAction::Count,        target.get<Placement>().enabled ? LinkAction::Disable : LinkAction::Enable};
    const LinkAction action = *std::ranges::find_if(actions, [&](LinkAction one) { return canReceive(target, one); });
    Fields link{{"when", linkEventNames()[static_cast<int>(event == events.end() ? otherwise : *event)]},
                {"action", linkActionNames()[static_cast<int>(action)]},
                {"target", to.text()}};
    if (action == LinkAction::Count || action == LinkAction::MovePlatform)
        link.insert("fires", QString("always"));
    return link;
}

} // namespace skerry
