#include "plugins/rules/runtime/Counting.h"

namespace skerry {

PropertyTable<LevelTimer> LevelTimer::table()
{
    using Self = LevelTimer;
    return PropertyTable<Self>("timer", Text::tr("Tells links when its time is up."))
        .number("seconds", &Self::seconds, {0.05F, 86400, "s"}, Text::tr("From its start to its event."))
        .flag("repeats", &Self::repeats, Text::tr("It starts again each time."))
        .flag("running", &Self::isRunning, Text::tr("It starts with the level; otherwise a link starts it."))
        .flag("shown", &Self::isShown, Text::tr("The player sees the time that is left."));
}

void Timers::tick(World& world)
{
    for (size_t i = 0; i < placed().size(); ++i) {
        const Placed<LevelTimer>& timer = placed()[i];
        int& ticksLeft = mutableState()[i].ticksLeft;
        if (ticksLeft == 0 || !world.isEnabled(timer.id))
            continue;
        if (--ticksLeft > 0)
            continue;
        world.announce({.name = events::timer, .position = timer.position(), .entity = timer.id});
        setRunning(timer.id, timer.component.repeats);
    }
}

void Timers::setRunning(const EntityId& entity, bool isRunning)
{
    if (const auto index = indexOf(entity))
        mutableState()[*index].ticksLeft = isRunning ? ticksIn(placed()[*index].component.seconds) : 0;
}

PropertyTable<Counter> Counter::table()
{
    using Self = Counter;
    return PropertyTable<Self>("counter", Text::tr("Links count on it, and it tells links when it reaches its goal."))
        .integer("goal", &Self::goal, {1, 1000000}, Text::tr("The count that sets off its event."))
        .flag("repeats", &Self::repeats, Text::tr("It goes back to 0 at the goal."));
}

void Counters::add(World& world, const EntityId& entity, int amount)
{
    const auto index = indexOf(entity);
    if (!index || !world.isEnabled(entity))
        return;
    constexpr qint64 largest = 1'000'000'000;
    const Placed<Counter>& counter = placed()[*index];
    int& count = mutableState()[*index].count;
    const int before = std::exchange(count, static_cast<int>(std::clamp(qint64{count} + amount, -largest, largest)));
    if (before >= counter.component.goal || count < counter.component.goal)
        return;
    world.announce({.name = events::counted, .position = counter.position(), .entity = entity});
    if (counter.component.repeats)
        count = 0;
}

void Counters::reset(const EntityId& entity)
{
    if (const auto index = indexOf(entity))
        mutableState()[*index] = {};
}

} // namespace skerry
