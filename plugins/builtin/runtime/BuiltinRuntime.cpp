#include "plugins/builtin/runtime/BuiltinRuntime.h"

#include "plugins/animation/runtime/AnimationRuntime.h"
#include "plugins/blockout/runtime/BlockoutRuntime.h"
#include "plugins/characters/runtime/CharactersRuntime.h"
#include "plugins/city/runtime/CityRuntime.h"
#include "plugins/combat/runtime/CombatRuntime.h"
#include "plugins/lighting/runtime/LightingRuntime.h"
#include "plugins/minds/runtime/MindsRuntime.h"
#include "plugins/navigation/runtime/NavigationRuntime.h"
#include "plugins/particles/runtime/ParticlesRuntime.h"
#include "plugins/pickups/runtime/PickupsRuntime.h"
#include "plugins/puzzle/runtime/PuzzleRuntime.h"
#include "plugins/rules/runtime/RulesRuntime.h"
#include "plugins/sound/runtime/SoundRuntime.h"
#include "plugins/spawning/runtime/SpawningRuntime.h"
#include "plugins/terrain/runtime/TerrainRuntime.h"

namespace skerry {

RuntimeRegistry builtinRuntime()
{
    RuntimeRegistry registry;
    for (const auto addPlugin :
         {addAnimationRuntime, addBlockoutRuntime, addCharactersRuntime, addCityRuntime, addCombatRuntime,
          addLightingRuntime, addMindsRuntime, addNavigationRuntime, addParticlesRuntime, addPickupsRuntime,
          addPuzzleRuntime, addRulesRuntime, addSoundRuntime, addSpawningRuntime, addTerrainRuntime})
        addPlugin(registry);
    return registry;
}

} // namespace skerry
