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

    void fields(auto& archive) { archive(keys, hasAllKeys, hasBossDied); }
};

/// Wakes the boss, and ends the game by the level's rules or by the player's death.
class Referee : public SystemWithState<LevelProgress> {
public:
    static constexpr auto name = "referee";

    explicit Referee(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;

    const std::optional<Rules>& rules() const { return m_rules; }

private:
    void countKeys(World& world);
    void wakeBosses(World& world) const;

    std::optional<Rules> m_rules;
};

} // namespace skerry
