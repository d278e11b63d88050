#include "plugins/minds/runtime/MindsRuntime.h"

#include "plugins/minds/runtime/Minds.h"
#include "plugins/minds/runtime/WarningPresenter.h"

namespace skerry {

void addMindsRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<PatrolPath>();
    registry.addSystem<Minds>(Phase::Decide);
    registry.addSystem<Crowd>(Phase::Move);
    registry.addSystem<Listening>(Phase::Judge);
    registry.addPresenter<WarningPresenter>("warnings");
    registry.commands.insert("send", [](World& world, const Command& command) {
        world.system<Minds>().send(world, command.actor, command.position);
    });
}

} // namespace skerry
