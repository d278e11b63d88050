#include "plugins/sound/runtime/SoundRuntime.h"

#include "plugins/sound/runtime/SoundPresenter.h"

namespace skerry {

void addSoundRuntime(RuntimeRegistry& registry)
{
    registry.addComponent<SoundEmitter>();
    registry.addComponent<AmbienceZone>();
    registry.addComponent<LevelMusic>();
    registry.addPresenter<SoundPresenter>("sound");
}

} // namespace skerry
