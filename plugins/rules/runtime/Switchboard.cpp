#include "plugins/rules/runtime/Switchboard.h"

#include "plugins/rules/runtime/Agenda.h"
#include "plugins/rules/runtime/Counting.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/Triggers.h"

#include <QJsonArray>

namespace skerry {

namespace {

bool carries(const Gear& gear, ItemId item)
{
    return std::ranges::count(gear.weapons, item, &CarriedWeapon::item) + std::ranges::count(gear.worn, item) +
               std::ranges::count(gear.pack, item) >
           0;
}

QJsonArray textsToJson(const std::vector<QString>& texts)
{
    return QJsonArray::fromStringList({texts.begin(), texts.end()});
}

std::vector<QString> textsFromJson(const QJsonValue& json)
{
    const QStringList texts = json.toVariant().toStringList();
    return {texts.begin(), texts.end()};
}

} // namespace

Switchboard::Switchboard(World& world)
{
    Switchboard::readLevel(world);
}

void Switchboard::readLevel(const World& world)
{
    m_links.clear();
    m_listeners.clear();
    for (const LevelLink& link : linksOf(world.level()))
        m_listeners[linkEventNames()[static_cast<int>(link.when)]].push_back(&*m_links.insert(link.key, link));
}

const LevelLink* Switchboard::find(const QString& key) const
{
    const auto found = m_links.find(key);
    return found == m_links.end() ? nullptr : &*found;
}

void Switchboard::tick(World& world)
{
    LinkMemory& memory = mutableState();
    if (!std::exchange(memory.hasStarted, true))
        world.announce({events::started});
    for (const Event& event : world.events()) {
        if (event.name == events::puzzleSolved && !isSolved(event.entity))
            memory.solved.push_back(event.entity.text());
    }
    if (m_links.isEmpty())
        return;
    for (const Event& event : world.events()) {
        for (const LevelLink* link : m_listeners.value(event.name)) {
            if (!fires(world, *link, event))
                continue;
            if (link->fires == Link::Fires::Once)
                memory.spent.push_back(link->key);
            world.system<Agenda>().add(*link);
        }
    }
}

bool Switchboard::fires(const World& world, const LevelLink& link, const Event& event) const
{
    const auto holds = [&](const Condition& condition) { return passes(world, condition) != condition.isNegated; };
    return (link.hearsAnySource || isLevelWide(link.when) || isWithin(world.level(), event.entity, link.source)) &&
           std::ranges::count(state().spent, link.key) == 0 && world.isEnabled(link.owner) &&
           std::ranges::all_of(link.conditions, holds);
}

bool Switchboard::passes(const World& world, const Condition& condition) const
{
    const Actor* player = world.player();
    switch (condition.test) {
    case Condition::Test::Keys:
        return player && player->keys >= condition.amount;
    case Condition::Test::Item:
        return player && !condition.item.isEmpty() && carries(player->gear, itemIdOf(condition.item));
    case Condition::Test::Counter:
        return world.system<Counters>().stateOf(condition.entity).count >= condition.amount;
    case Condition::Test::GateOpen:
        return world.system<Gates>().stateOf(condition.entity).isOpen;
    case Condition::Test::PuzzleSolved:
        return isSolved(condition.entity);
    case Condition::Test::Dead:
        return std::ranges::none_of(world.actors(), [&](const Actor& actor) {
            return actor.health > 0 && isWithin(world.level(), world.sourceOf(actor), condition.entity);
        });
    case Condition::Test::Enabled:
        return world.isEnabled(condition.entity);
    case Condition::Test::Occupied:
        break;
    }
    return !world.system<Triggers>().stateOf(condition.entity).inside.empty();
}

QJsonObject Switchboard::progress(const World& /*world*/) const
{
    return {{"spent", textsToJson(state().spent)}, {"solved", textsToJson(state().solved)}};
}

bool Switchboard::resume(World& /*world*/, const QJsonObject& progress)
{
    mutableState() = {true, textsFromJson(progress["spent"]), textsFromJson(progress["solved"])};
    return true;
}

} // namespace skerry
