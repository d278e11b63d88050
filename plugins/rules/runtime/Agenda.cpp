#include "plugins/rules/runtime/Agenda.h"

#include "plugins/rules/runtime/Switchboard.h"

#include <QJsonArray>

namespace skerry {

void Agenda::add(const LevelLink& link)
{
    if (state().due.size() < mostDue)
        mutableState().due.push_back({link.key, ticksIn(link.delay)});
}

void Agenda::tick(World& world)
{
    AgendaState& agenda = mutableState();
    for (AgendaState::Due& due : agenda.due) {
        const LevelLink* link = --due.ticksLeft > 0 ? nullptr : world.system<Switchboard>().find(due.link);
        if (!link)
            continue;
        world.run(link->command());
        if (link->action == LinkAction::Enable || link->action == LinkAction::Disable) {
            std::erase_if(agenda.switched, [&](const auto& old) { return old.entity == link->target; });
            agenda.switched.push_back({link->target, link->action == LinkAction::Enable});
        }
    }
    std::erase_if(agenda.due, [](const AgendaState::Due& due) { return due.ticksLeft <= 0; });
}

QJsonObject Agenda::progress(const World& /*world*/) const
{
    QJsonArray due;
    for (const auto& [link, ticksLeft] : state().due)
        due.append(QJsonObject{{"link", link}, {"ticks_left", ticksLeft}});
    QJsonObject enabled;
    for (const auto& [entity, isEnabled] : state().switched)
        enabled[entity.text()] = isEnabled;
    return {{"due", due}, {"enabled", enabled}};
}

bool Agenda::resume(World& world, const QJsonObject& progress)
{
    AgendaState& agenda = mutableState();
    agenda.due.clear();
    const QJsonArray due = progress["due"].toArray();
    for (const QJsonValue entry : due)
        agenda.due.push_back({entry["link"].toString(), std::max(0, entry["ticks_left"].toInt())});
    const QJsonObject enabled = progress["enabled"].toObject();
    for (auto entry = enabled.begin(); entry != enabled.end(); ++entry) {
        agenda.switched.push_back({EntityId(entry.key()), entry->toBool()});
        world.setEnabled(EntityId(entry.key()), entry->toBool());
    }
    return true;
}

} // namespace skerry
