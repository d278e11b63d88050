#include "plugins/characters/runtime/CharactersRuntime.h"

#include "plugins/characters/runtime/Locomotion.h"
#include "plugins/characters/runtime/PlayerCamera.h"
#include "plugins/characters/runtime/PlayerControl.h"

namespace skerry {

void addCharactersRuntime(RuntimeRegistry& registry)
{
    registry.addSystem<PlayerControl>(Phase::Decide);
    registry.addSystem<Locomotion>(Phase::Move);
    registry.addComponent<CameraSettings>();
    registry.addSystem<PlayerCamera>(Phase::Settle);
}

} // namespace skerry
