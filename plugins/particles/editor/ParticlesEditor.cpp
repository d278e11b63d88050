#include "plugins/particles/editor/ParticlesEditor.h"

#include "plugins/particles/editor/EffectPictures.h"
#include "plugins/particles/editor/EffectPreview.h"
#include "plugins/particles/runtime/Emitter.h"
#include "plugins/particles/runtime/LevelEffects.h"

namespace skerry {

void addParticlesEditor(EditorRegistry& registry)
{
    registry.addToPalette(Text::tr("World"), Text::tr("Emitter"), entityWith<Emitter>());
    registry.addToPalette(Text::tr("World"), Text::tr("Effects"), entityWith<LevelEffects>());

    Importer& importer = registry.importers[Effect::kind];
    importer.place = [](const AssetPath& path, const Asset&) { return entityWith<Emitter>({{"effect", path.text()}}); };
    importer.picture = [](const ImportedAsset& imported, int side) {
        const auto asset =
            std::static_pointer_cast<const TableAsset<Effect>>(tableAssetKind<Effect>({}).decode(imported.data));
        return asset ? thumbnailOf(EffectLook(asset->value, nullptr), side) : QImage();
    };

    registry.previews.insert(Effect::kind, [](const Workbench& bench, const Preview::Edit&) {
        auto* preview = new EffectPreview(bench);
        return Preview{preview,
                       [preview](const Fields& fields) { preview->showEffect(tableOf<Effect>().read(fields)); }};
    });
    registry.previews.insert(typeOf<Emitter>().name, [](const Workbench& bench, const Preview::Edit&) {
        auto* preview = new EffectPreview(bench);
        return Preview{preview,
                       [preview](const Fields& fields) { preview->showEmitter(tableOf<Emitter>().read(fields)); }};
    });
}

} // namespace skerry
