#include "plugins/characters/runtime/CharactersRuntime.h"

#include "plugins/characters/runtime/CharacterPresenter.h"
#include "plugins/characters/runtime/ClipClock.h"
#include "plugins/characters/runtime/Locomotion.h"
#include "plugins/characters/runtime/Minds.h"
#include "plugins/characters/runtime/PlayerCamera.h"
#include "plugins/characters/runtime/PlayerControl.h"

namespace skerry {

void addCharactersRuntime(RuntimeRegistry& registry)
{
    registry.addSystem<PlayerControl>(Phase::Decide);
    registry.addSystem<Minds>(Phase::Decide);
    registry.addSystem<Locomotion>(Phase::Move);
    registry.addSystem<ClipClock>(Phase::Settle);
    registry.addComponent<CameraSettings>();
    registry.addSystem<PlayerCamera>(Phase::Settle);
    registry.addPresenter<CharacterPresenter>("characters");
}

} // namespace skerry
