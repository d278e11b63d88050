#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
/// The host saves the game at the end of the tick.
inline constexpr QLatin1String checkpointReached("checkpoint_reached");
/// The level is over, and the game goes on in the one that `text` names, or else in the next.
inline constexpr QLatin1String levelLeft("level_left");
/// A saved game's progress has been taken up.
inline constexpr QLatin1String resumed("resumed");
} // namespace events

/// Takes a SavedGame as text, and goes back to it within the level.
inline constexpr auto resumeCommand = "resume";
/// The same, after the session has put that game's level in the place of the one before.
inline constexpr auto enterLevelCommand = "enter_level";

/// A place in a game to come back to, as named fields that outlast this build and an update of the level.
struct SavedGame {
    QString level;
    QJsonObject gear{};     ///< What the player came into the level with; empty for the level's own.
    QJsonObject progress{}; ///< By system; empty at the start of the level.

    /// `path` is for errors.
    static Result<SavedGame> parse(const QByteArray& bytes, const QString& path = {});
    QByteArray toBytes() const;

    /// The items that it names, which the level itself may not.
    std::vector<AssetReference> items() const;
};

QJsonObject progressOf(const World& world);

/// Restarts the level and takes up the saved progress. If that no longer fits, the player is told so instead.
void resumeGame(World& world, const SavedGame& game);

/// The saved game's level, with those of its items that the project still has.
Result<PlayableLevel> loadBakedLevel(const Project& project, const SavedGame& game, RuntimeRegistry registry);

} // namespace skerry
