#pragma once

#include "plugins/rules/runtime/Link.h"
#include "runtime/simulation/World.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String started("started");
} // namespace events

struct LinkMemory {
    bool hasStarted = false;
    std::vector<QString> spent;  ///< The keys of the links that fire once, and have.
    std::vector<QString> solved; ///< The ids of puzzles.

    void fields(auto& archive) { archive(hasStarted, spent, solved); }
};

/// Hears every event of a tick, last of all the systems, and puts the links that they fire on the agenda.
class Switchboard : public SystemWithState<LinkMemory> {
public:
    static constexpr auto name = "wiring";

    explicit Switchboard(World& world);
    void readLevel(const World& world) override;
    void tick(World& world) override;
    bool runsWhilePaused() const override { return true; }

    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;

    /// Null if the level has no such link.
    const LevelLink* find(const QString& key) const;
    bool isSolved(const EntityId& puzzle) const { return std::ranges::count(state().solved, puzzle.text()) > 0; }

private:
    bool fires(const World& world, const LevelLink& link, const Event& event) const;
    bool passes(const World& world, const Condition& condition) const;

    QMap<QString, LevelLink> m_links;
    QMap<QString, std::vector<const LevelLink*>> m_listeners; ///< By event.
};

} // namespace skerry
