#include "editor/pipeline/EditorRegistry.h"

#include "editor/pipeline/FontImporter.h"
#include "editor/pipeline/MaterialImporter.h"
#include "editor/pipeline/ModelImporter.h"
#include "editor/pipeline/ModelPlaceholder.h"
#include "editor/pipeline/SoundImporter.h"
#include "editor/pipeline/TableImporter.h"
#include "editor/pipeline/TextureImporter.h"
#include "runtime/scene/Clouds.h"
#include "runtime/scene/Daylight.h"
#include "runtime/scene/FontAsset.h"
#include "runtime/scene/Lamp.h"
#include "runtime/scene/ModelScenery.h"
#include "runtime/scene/Sound.h"
#include "runtime/scene/TextureAsset.h"

namespace skerry {

EditorRegistry::EditorRegistry(RuntimeRegistry runtimeRegistry) : runtime(std::move(runtimeRegistry))
{
    markers.insert(typeOf<ModelComponent>().name, makeModelPlaceholder);
    importers.insert(FontAsset::kind, fontImporter());
    importers.insert(MaterialAsset::kind, materialImporter());
    importers.insert(Model::kind, modelImporter());
    importers.insert(Sound::kind, soundImporter());
    importers.insert(TextureAsset::kind, textureImporter());

    for (const AssetKind& kind : std::as_const(runtime.assetKinds)) {
        if (kind.table)
            importers.insert(kind.name, tableImporter(kind));
    }

    Entity sun = entityWith<Sun>();
    sun.placement.insert("rotation", glm::vec3(-48, 35, 0));
    const QString world = Text::tr("World");
    addToPalette(world, Text::tr("Sun"), sun);
    addToPalette(world, Text::tr("Sky"), entityWith<Sky>());
    addToPalette(world, Text::tr("Clouds"), entityWith<Clouds>());
    addToPalette(world, Text::tr("Point light"), entityWith<Lamp>());
    Entity spot = entityWith<Lamp>({{"cone", 70.0F}, {"reach", 14.0F}});
    spot.placement.insert("rotation", glm::vec3(-90, 0, 0));
    addToPalette(world, Text::tr("Spot light"), spot);
    addToPalette(world, Text::tr("Empty"), {});
}

void EditorRegistry::addToPalette(const QString& group, const QString& label, Entity entity)
{
    entity.placement.insert("name", label);
    palette[group].insert(label, entity);
}

Result<QString> EditorRegistry::kindOf(const QString& path) const
{
    QStringList known;
    for (const auto& [kind, importer] : importers.asKeyValueRange()) {
        if (importer.accepts(path))
            return kind;
        known += importer.suffixes;
    }
    known.removeDuplicates();
    return Error{Text::tr("This kind of file cannot be imported. These can: %1.").arg(known.join(", ")), path};
}

} // namespace skerry
