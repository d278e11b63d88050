#include "plugins/animation/runtime/AnimationRuntime.h"

#include "plugins/animation/runtime/CharacterPresenter.h"
#include "plugins/animation/runtime/ClipClock.h"

namespace skerry {

void addAnimationRuntime(RuntimeRegistry& registry)
{
    registry.addSystem<ClipClock>(Phase::Settle);
    registry.addPresenter<CharacterPresenter>("characters");
}

} // namespace skerry
