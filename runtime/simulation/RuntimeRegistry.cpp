#include "runtime/simulation/RuntimeRegistry.h"

#include "runtime/navigation/NavSettings.h"
#include "runtime/scene/Clouds.h"
#include "runtime/scene/Daylight.h"
#include "runtime/scene/FontAsset.h"
#include "runtime/scene/Lamp.h"
#include "runtime/scene/ModelScenery.h"
#include "runtime/scene/Prefabs.h"
#include "runtime/scene/TextureAsset.h"
#include "runtime/simulation/Archetype.h"
#include "runtime/simulation/WorldCommands.h"

namespace skerry {

RuntimeRegistry::RuntimeRegistry()
{
    addAssetKind<FontAsset>();
    addAssetKind<MaterialAsset>();
    addAssetKind<Model>();
    addAssetKind<Sound>();
    addAssetKind<TextureAsset>();
    addTableAsset<Archetype>(Text::tr("Archetypes"));
    addTableAsset<SpawnTable>(Text::tr("Spawn tables"));
    addTableAsset<Item>(Text::tr("Items"));
    addTableAsset<LootTable>(Text::tr("Loot tables"));
    addTableAsset<Weapon>(Text::tr("Weapons"));

    addComponent<ModelComponent>(ModelScenery::make);
    addComponent<Sky>(makeSkyScenery);
    addComponent<Sun>(makeSunScenery);
    addComponent<Lamp>(makeLampScenery);
    addComponent<Clouds>(makeCloudScenery);
    addComponent<NavSettings>();
    addComponent<PrefabLink>();
    addComponent<PlayerStart>();
    addComponent<PlacedCharacter>();

    for (const QString menuSound : {"kit/menu_choose.ogg", "kit/menu_move.ogg"})
        standardAssets.push_back({Sound::kind, AssetPath(menuSound)});

    addWorldCommands(*this);
}

} // namespace skerry
