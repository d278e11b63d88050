#include "editor/pipeline/MaterialImporter.h"

#include "editor/pipeline/AssetSettings.h"
#include "editor/pipeline/TextureImporter.h"

namespace skerry {

namespace {

Result<ImportedAsset> importMaterial(const ImportRequest& request)
{
    ImportedAsset imported{{inputOf(request.path)}, {}, {}};
    ImportNotes notes(request.project, imported);
    SKERRY_TRY(material, readMaterialFile(request.path, notes));
    imported.data = toBytes(material);
    return imported;
}

QJsonObject describeMaterial(const ImportedAsset& imported)
{
    const FinishData finish = fromBytes<MaterialAsset::Data>(imported.data).value().finish;
    return {{"textured", finish.texture >= 0}, {"surface", footingNames().at(static_cast<int>(finish.footing))}};
}

} // namespace

Result<MaterialAsset::Data> readMaterialFile(const QString& path, ImportNotes& notes)
{
    SKERRY_TRY(file, notes.load(path, typeOf<MaterialSettings>()));
    const auto settings = tableOf<MaterialSettings>().read(file.fields());
    MaterialAsset::Data material{{glm::vec4(settings.color, 1), settings.glow, settings.doubleSided, settings.cutOut,
                                  settings.outline, settings.tiling, settings.surface},
                                 {}};
    if (const auto image = notes.use(settings.texture, file, "texture")) {
        if (auto texture = readTexture(*image)) {
            material.finish.texture = 0;
            material.textures.push_back(*std::move(texture));
        } else {
            notes.warn(texture.error());
        }
    }
    if (!settings.texture.isEmpty() && material.textures.empty())
        material.finish.color = FinishData::placeholder().color;
    return material;
}

Importer materialImporter()
{
    return {Text::tr("Materials"), {MaterialSettings::suffix}, importMaterial, describeMaterial};
}

} // namespace skerry
