#include "plugins/builtin/editor/BuiltinEditor.h"

#include "editor/tools/StandardTools.h"
#include "editor/ui/RelinkDialog.h"
#include "plugins/animation/editor/AnimationEditor.h"
#include "plugins/blockout/editor/BlockoutEditor.h"
#include "plugins/builtin/runtime/BuiltinRuntime.h"
#include "plugins/characters/editor/CharactersEditor.h"
#include "plugins/city/editor/CityEditor.h"
#include "plugins/combat/editor/CombatEditor.h"
#include "plugins/lighting/editor/LightingEditor.h"
#include "plugins/minds/editor/MindsEditor.h"
#include "plugins/navigation/editor/NavigationEditor.h"
#include "plugins/particles/editor/ParticlesEditor.h"
#include "plugins/pickups/editor/PickupsEditor.h"
#include "plugins/puzzle/editor/PuzzleEditor.h"
#include "plugins/rules/editor/RulesEditor.h"
#include "plugins/sound/editor/SoundEditor.h"
#include "plugins/spawning/editor/SpawningEditor.h"
#include "plugins/terrain/editor/TerrainEditor.h"

namespace skerry {

EditorRegistry builtinEditor()
{
    EditorRegistry registry(builtinRuntime());
    addStandardTools(registry);
    addRelinkFix(registry);
    for (const auto addPlugin :
         {addAnimationEditor, addBlockoutEditor, addCharactersEditor, addCityEditor, addCombatEditor, addLightingEditor,
          addMindsEditor, addNavigationEditor, addParticlesEditor, addPickupsEditor, addPuzzleEditor, addRulesEditor,
          addSoundEditor, addSpawningEditor, addTerrainEditor})
        addPlugin(registry);
    return registry;
}

} // namespace skerry
