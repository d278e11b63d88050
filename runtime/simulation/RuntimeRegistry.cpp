#include "runtime/simulation/RuntimeRegistry.h"

#include "runtime/navigation/NavSettings.h"
#include "runtime/scene/Daylight.h"
#include "runtime/scene/ModelScenery.h"
#include "runtime/scene/TextureAsset.h"
#include "runtime/simulation/World.h"

namespace skerry {

RuntimeRegistry::RuntimeRegistry()
{
    addAssetKind<Model>();
    addAssetKind<Sound>();
    addAssetKind<TextureAsset>();

    addComponent<ModelComponent>(ModelScenery::make);
    addComponent<Sky>(makeSkyScenery);
    addComponent<Sun>(makeSunScenery);
    addComponent<NavSettings>();
    addComponent<PlayerStart>();
    addComponent<PlacedCharacter>();

    commands.insert("restart", [](World& world, const Command&) { world.restart(); });
    commands.insert("teleport", [](World& world, const Command& command) {
        if (Actor* actor = world.find(command.actor))
            world.place(*actor, command.position);
    });
    commands.insert("set_role", [](World& world, const Command& command) {
        const qsizetype role = roleNames().indexOf(command.text);
        if (Actor* actor = world.find(command.actor); actor && role >= 0)
            world.setRole(*actor, static_cast<Role>(role));
    });
}

} // namespace skerry
