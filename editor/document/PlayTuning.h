#pragma once

#include "editor/document/Document.h"
#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// One property that differs between the level and the copy that was tuned in play.
struct TunedProperty {
    EntityId entity;
    QString component;
    QString property;
    std::optional<Value> value;
};

std::vector<TunedProperty> tunedProperties(const Level& level, const Level& tuned);

/// As one undo step.
Status keepTunedProperties(Document& document, const std::vector<TunedProperty>& kept, const EditFollowers& followers);

/// The commands that tell a running game what has changed in an entity.
std::vector<Command> tuningCommands(const Document& live, const EntityId& id, const Entity& before);

struct StartItem {
    EntityId pickup;

    static PropertyTable<StartItem> table()
    {
        return PropertyTable<StartItem>("item", {})
            .entity("pickup", &StartItem::pickup, Text::tr("A pickup in the level that the player has taken."));
    }
};

struct StartEvent {
    QString name;

    static PropertyTable<StartEvent> table()
    {
        return PropertyTable<StartEvent>("event", {})
            .text("name", &StartEvent::name, Text::tr("An event that has happened."));
    }
};

/// How far into the game "Play from Here" begins.
struct StartState {
    int keys = 0;
    bool invulnerable = false;
    int seed = 0;
    std::vector<StartItem> gear;
    std::vector<StartEvent> events;

    static PropertyTable<StartState> table()
    {
        using Self = StartState;
        return PropertyTable<Self>("start_state", Text::tr("How Play from Here begins."))
            .integer("keys", &Self::keys, {0, 100},
                     Text::tr("The keys that the player holds, besides any among the gear."))
            .flag("invulnerable", &Self::invulnerable, Text::tr("No attack hurts the player."))
            .integer("seed", &Self::seed, {0, 1000000},
                     Text::tr("The same seed gives the same chances; 0 is a new one each time."))
            .list("gear", &Self::gear, 100, Text::tr("What the player has picked up already."))
            .list("events", &Self::events, 100, Text::tr("The events that have fired already."));
    }

    /// For the first tick. A restart comes back to this.
    std::vector<Command> commands() const;
};

/// The level with its player moved to a place in the world, facing along `yaw`.
Level withPlayerAt(Level level, glm::vec3 position, float yaw);

/// The level with no player, to be watched.
Level withoutPlayer(Level level);

} // namespace skerry
