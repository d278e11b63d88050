#pragma once

#include "runtime/scene/Level.h"
#include "runtime/simulation/Input.h"

namespace skerry {

enum class LinkEvent : uint8_t {
    Entered,
    Left,
    Used,
    KeyTaken,
    PickedUp,
    PuzzleSolved,
    Died,
    Timer,
    Counted,
    GateOpened,
    GateClosed,
    PlatformArrived,
    CheckpointReached,
    WaveStarted,
    SpawnerCleared,
    Started,
    AllKeysFound,
    BossWoke
};

enum class LinkAction : uint8_t {
    OpenGate,
    CloseGate,
    ToggleGate,
    StartSpawner,
    StopSpawner,
    Enable,
    Disable,
    MovePlatform,
    StopPlatform,
    StartTimer,
    StopTimer,
    Count,
    ResetCounter,
    SetObjective,
    ShowMessage,
    GiveItem,
    PlaySound,
    Checkpoint,
    LoadLevel,
    Win,
    Lose
};

/// In the order of the enumerators. An event's name is that of the world's event, and an action's that of a command.
const QStringList& linkEventNames();
const QStringList& linkActionNames();

/// Whether the event is the whole level's, and so has no source.
inline bool isLevelWide(LinkEvent event)
{
    return event >= LinkEvent::Started;
}

/// Whether the action is done to an entity.
inline bool needsTarget(LinkAction action)
{
    return action <= LinkAction::ResetCounter;
}

struct Condition {
    enum class Test : uint8_t { Keys, Item, Counter, GateOpen, PuzzleSolved, Dead, Enabled, Occupied };

    Test test = Test::Keys;
    EntityId entity;
    int amount = 1;
    AssetPath item;
    bool isNegated = false;

    static PropertyTable<Condition> table();
};

struct Link {
    enum class Fires : uint8_t { Once, Always };

    LinkEvent when = LinkEvent::Entered;
    EntityId source;
    bool hearsAnySource = false;
    LinkAction action = LinkAction::OpenGate;
    EntityId target;
    QString text;
    int amount = 0;
    AssetPath item;
    AssetPath sound;
    QString level;
    float delay = 0;
    Fires fires = Fires::Once;
    std::vector<Condition> conditions;

    static PropertyTable<Link> table();
};

struct Wiring {
    std::vector<Link> links;

    static PropertyTable<Wiring> table();
};

/// A link of a level, with every entity filled in that was left to mean the link's own.
struct LevelLink : Link {
    EntityId owner;
    QString key; ///< Tells it from the level's other links, and outlasts edits to them.

    Command command() const;
};

std::vector<LevelLink> linksOf(const EntityId& owner, const Wiring& wiring);

/// In the order of their owners' ids, and then of their lists.
std::vector<LevelLink> linksOf(const Level& level);

/// Whether `entity` is `group` or lies under it.
bool isWithin(const Level& level, EntityId entity, const EntityId& group);

/// Puzzles are another plugin's, so they are known by the name of their component.
bool isPuzzle(const Entity& entity);

} // namespace skerry
