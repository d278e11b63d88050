#include "plugins/rules/runtime/RulesRuntime.h"

#include "plugins/rules/runtime/Agenda.h"
#include "plugins/rules/runtime/Checkpoints.h"
#include "plugins/rules/runtime/Counting.h"
#include "plugins/rules/runtime/FixturePresenter.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/ObjectivePresenter.h"
#include "plugins/rules/runtime/Perils.h"
#include "plugins/rules/runtime/Platforms.h"
#include "plugins/rules/runtime/Referee.h"
#include "plugins/rules/runtime/Roster.h"
#include "plugins/rules/runtime/RuleCommands.h"
#include "plugins/rules/runtime/Switchboard.h"
#include "plugins/rules/runtime/Triggers.h"

namespace skerry {

void addRulesRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<Checkpoint>();
    registry.addComponent<Counter>();
    registry.addComponent<Gate>(makeGateScenery);
    registry.addComponent<KillVolume>(makeKillVolumeScenery);
    registry.addComponent<LevelTimer>();
    registry.addComponent<Platform>(makePlatformScenery);
    registry.addComponent<Rules>();
    registry.addComponent<TriggerVolume>();
    registry.addComponent<Wiring>();
    registry.levelEvents.push_back(events::allKeysFound);

    registry.addSystem<Agenda>(Phase::Decide);
    registry.addSystem<Gates>(Phase::Act);
    registry.addSystem<Platforms>(Phase::Act);
    registry.addSystem<Perils>(Phase::Touch);
    registry.addSystem<Triggers>(Phase::Touch);
    registry.addSystem<Checkpoints>(Phase::Judge);
    registry.addSystem<Counters>(Phase::Judge);
    registry.addSystem<Referee>(Phase::Judge);
    registry.addSystem<Roster>(Phase::Judge);
    registry.addSystem<Timers>(Phase::Judge);
    registry.addSystem<Switchboard>(Phase::Settle);
    addRuleCommands(registry);

    registry.addPresenter<FixturePresenter>("fixtures");
    registry.addPresenter<ObjectivePresenter>("objective");
}

} // namespace skerry
