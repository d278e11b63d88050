#pragma once

#include "plugins/rules/runtime/PlacedSystem.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String timer("timer");
inline constexpr QLatin1String counted("counted");
} // namespace events

struct LevelTimer {
    float seconds = 5;
    bool repeats = false;
    bool isRunning = true;
    bool isShown = false;

    static PropertyTable<LevelTimer> table();
};

struct Countdown {
    int ticksLeft = 0; ///< 0 while it stands still.

    static Countdown startOf(const LevelTimer& timer) { return {timer.isRunning ? ticksIn(timer.seconds) : 0}; }
    QJsonObject toJson() const { return {{"ticks_left", ticksLeft}}; }
    void resume(const LevelTimer& timer, const QJsonObject& json)
    {
        ticksLeft = std::clamp(json["ticks_left"].toInt(), 0, ticksIn(timer.seconds));
    }
    void fields(auto& archive) { archive(ticksLeft); }
};

class Timers : public PlacedSystem<LevelTimer, Countdown> {
public:
    static constexpr auto name = "timers";

    explicit Timers(World& world) : PlacedSystem(world) {}
    void tick(World& world) override;

    /// It starts from its full time.
    void setRunning(const EntityId& entity, bool isRunning);
};

struct Counter {
    int goal = 3;
    bool repeats = false;

    static PropertyTable<Counter> table();
};

struct CounterValue {
    int count = 0;

    static CounterValue startOf(const Counter& /*counter*/) { return {}; }
    QJsonObject toJson() const { return {{"count", count}}; }
    void resume(const Counter& /*counter*/, const QJsonObject& json) { count = json["count"].toInt(); }
    void fields(auto& archive) { archive(count); }
};

class Counters : public PlacedSystem<Counter, CounterValue> {
public:
    static constexpr auto name = "counters";

    explicit Counters(World& world) : PlacedSystem(world) {}
    void tick(World& /*world*/) override {}

    void add(World& world, const EntityId& entity, int amount);
    void reset(const EntityId& entity);
};

} // namespace skerry
