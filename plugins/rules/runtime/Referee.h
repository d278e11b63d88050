#pragma once

#include "plugins/rules/runtime/Rules.h"
#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String keyCounted("key_counted");
inline constexpr QLatin1String allKeysFound("all_keys_found");
inline constexpr QLatin1String bossWoke("boss_woke");
} // namespace events

struct LevelProgress {
    int keys = 0; ///< The most that have been held at once.
    bool hasAllKeys = false;
    bool hasBossDied = false;
    QString objective; ///< As a link has set it; empty for that of the rules.
    EntityId objectiveAt;

    void fields(auto& archive) { archive(keys, hasAllKeys, hasBossDied, objective, objectiveAt); }
};

/// Wakes the boss, and ends the game by the level's rules or by the player's death.
class Referee : public SystemWithState<LevelProgress> {
public:
    static constexpr auto name = "referee";

    explicit Referee(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;

    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    const std::optional<Rules>& rules() const { return m_rules; }

    void setObjective(const QString& text, const EntityId& place);
    void end(World& world, Outcome outcome, const QString& message = {}) const;

private:
    void countKeys(World& world);
    void wakeBosses(World& world) const;
    bool isWon(const World& world) const;

    std::optional<Rules> m_rules;
};

Tally puzzleTally(const World& world);

} // namespace skerry
