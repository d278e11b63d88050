#include "plugins/rules/runtime/RulesRuntime.h"

#include "plugins/rules/runtime/ObjectivePresenter.h"
#include "plugins/rules/runtime/Perils.h"
#include "plugins/rules/runtime/Referee.h"

namespace skerry {

void addRulesRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<Rules>();
    registry.levelEvents.push_back(events::allKeysFound);
    registry.addSystem<Perils>(Phase::Touch);
    registry.addSystem<Referee>(Phase::Judge);
    registry.addPresenter<ObjectivePresenter>("objective");
}

} // namespace skerry
