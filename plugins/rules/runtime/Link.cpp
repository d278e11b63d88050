#include "plugins/rules/runtime/Link.h"

#include "runtime/scene/Sound.h"
#include "runtime/simulation/Item.h"

namespace skerry {

const QStringList& linkEventNames()
{
    static const QStringList names{"entered",
                                   "left",
                                   "used",
                                   "key_taken",
                                   "picked_up",
                                   "puzzle_solved",
                                   "died",
                                   "timer",
                                   "counted",
                                   "gate_opened",
                                   "gate_closed",
                                   "platform_arrived",
                                   "checkpoint_reached",
                                   "wave_started",
                                   "spawner_cleared",
                                   "started",
                                   "all_keys_found",
                                   "boss_woke"};
    return names;
}

const QStringList& linkActionNames()
{
    static const QStringList names{"open_gate",  "close_gate", "toggle_gate",   "start_spawner", "stop_spawner",
                                   "enable",     "disable",    "move_platform", "stop_platform", "start_timer",
                                   "stop_timer", "count",      "reset_counter", "set_objective", "show_message",
                                   "give_item",  "play_sound", "checkpoint",    "load_level",    "win",
                                   "lose"};
    return names;
}

PropertyTable<Condition> Condition::table()
{
    using Self = Condition;
    return PropertyTable<Self>("condition", Text::tr("Something that must hold for a link to fire."))
        .choice("test", &Self::test,
                {"keys", "item", "counter", "gate_open", "puzzle_solved", "dead", "enabled", "occupied"},
                Text::tr("The player has enough keys, or the item; or the entity has counted that far, is open, is "
                         "solved, has no living character, is enabled, or has someone inside."))
        .entity("entity", &Self::entity, Text::tr("What is tested; with none, the link's own entity."))
        .integer("amount", &Self::amount, {-1000000, 1000000},
                 Text::tr("The least number of keys, or the least count."))
        .asset("item", &Self::item, Item::kind, Text::tr("The weapon or equipment to have."))
        .flag("not", &Self::isNegated, Text::tr("The test must fail instead."));
}

PropertyTable<Link> Link::table()
{
    using Self = Link;
    return PropertyTable<Self>("link", Text::tr("An action that follows an event."))
        .choice("when", &Self::when, linkEventNames(), Text::tr("The event."))
        .entity("source", &Self::source,
                Text::tr("What it happens to, or a group of such; with none, this entity and its children."))

        .choice("action", &Self::action, linkActionNames(), Text::tr("What is done."))
        .entity(
            "target", &Self::target,
            Text::tr("What it is done to; with none, this entity. Also where an objective lies or a sound is heard."))
        .group(Text::tr("What the action needs"))
        .text("text", &Self::text, Text::tr("The message or the objective; also shown on winning or losing."))
        .integer("amount", &Self::amount, {-1000000, 1000000},
                 Text::tr("What a counter gains (0 is one), or the stop that a platform goes to (0 is the next)."))
        .asset("item", &Self::item, Item::kind, Text::tr("What is given."))
        .asset("sound", &Self::sound, Sound::kind, Text::tr("What is played."))
        .text("level", &Self::level, Text::tr("The level to load; with none, the project's next."))
        .group(Text::tr("Timing and conditions"))
        .flag("any_source", &Self::hearsAnySource, Text::tr("The event counts whatever it happens to."))
        .number("delay", &Self::delay, {0, 3600, "s"}, Text::tr("From the event to the action."))
        .choice("fires", &Self::fires, {"once", "always"}, Text::tr("Only the first time, or every time."))
        .list("conditions", &Self::conditions, 32, Text::tr("All must hold at the moment of the event."));
}

PropertyTable<Wiring> Wiring::table()
{
    return PropertyTable<Wiring>("wiring", Text::tr("Links events to actions."))
        .list("links", &Wiring::links, 256, Text::tr("Those of one event fire in this order."));
}

Command LevelLink::command() const
{
    Command command{.name = linkActionNames()[static_cast<int>(action)], .text = text, .entity = target};
    if (action == LinkAction::Count || action == LinkAction::MovePlatform)
        command.text = QString::number(amount);
    else if (action == LinkAction::GiveItem)
        command.text = item.text();
    else if (action == LinkAction::PlaySound)
        command.text = sound.text();
    else if (action == LinkAction::LoadLevel)
        command.text = level;
    else if (action == LinkAction::Checkpoint && target.isEmpty())
        command.entity = owner;
    return command;
}

std::vector<LevelLink> linksOf(const EntityId& owner, const Wiring& wiring)
{
    std::vector<LevelLink> links;
    QMap<QString, int> alike;
    const auto fillIn = [&](EntityId& entity) { entity = entity.isEmpty() ? owner : entity; };
    for (Link link : wiring.links) {
        fillIn(link.source);
        if (needsTarget(link.action))
            fillIn(link.target);
        for (Condition& condition : link.conditions)
            fillIn(condition.entity);
        const QString key = QStringList{owner.text(), linkEventNames()[static_cast<int>(link.when)],
                                        linkActionNames()[static_cast<int>(link.action)], link.target.text()}
                                .join(' ');
        links.push_back({std::move(link), owner, key + ' ' + QString::number(++alike[key])});
    }
    return links;
}

std::vector<LevelLink> linksOf(const Level& level)
{
    std::vector<LevelLink> links;
    for (const auto& placed : level.all<Wiring>())
        std::ranges::move(linksOf(placed.id, placed.component), std::back_inserter(links));
    return links;
}

bool isWithin(const Level& level, EntityId entity, const EntityId& group)
{
    while (!entity.isEmpty() && entity != group)
        entity = level.entities.value(entity).parent();
    return !entity.isEmpty();
}

bool isPuzzle(const Entity& entity)
{
    return std::any_of(entity.components.keyBegin(), entity.components.keyEnd(),
                       [](const QString& name) { return name.startsWith("puzzle"); });
}

} // namespace skerry
