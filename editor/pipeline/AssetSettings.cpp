#include "editor/pipeline/AssetSettings.h"

namespace skerry {

PropertyTable<MaterialSettings> MaterialSettings::table()
{
    using Self = MaterialSettings;
    return PropertyTable<Self>("material", Text::tr("The keys of a .material.yaml file."))
        .color("color", &Self::color, Text::tr("Multiplies the texture."))
        .asset("texture", &Self::texture, TextureAsset::kind, Text::tr("A PNG or JPEG image."))
        .vector2("tiling", &Self::tiling, {-1000, 1000},
                 Text::tr("How often the texture repeats, across and down. On a blockout, in each metre."))
        .color("glow", &Self::glow, Text::tr("Shown whatever the light."))
        .flag("cut_out", &Self::cutOut, Text::tr("Leaves holes where the texture is transparent."))
        .flag("double_sided", &Self::doubleSided, Text::tr("Shows the back of each face too."))
        .flag("outline", &Self::outline, Text::tr("Draws the ink line around it."))
        .choice("surface", &Self::surface, footingNames(), Text::tr("What footsteps on it sound like."));
}

PropertyTable<ClipFile> ClipFile::table()
{
    return PropertyTable<ClipFile>("clip", Text::tr("Clips that are kept in another file."))
        .asset("file", &ClipFile::file, Model::kind, Text::tr("A model file whose bones have the same names."))
        .text("name", &ClipFile::name, Text::tr("For a file with one clip; the file's name stands in for it."));
}

PropertyTable<TextureLink> TextureLink::table()
{
    return PropertyTable<TextureLink>("texture", Text::tr("An image in place of one that the model's file names."))
        .text("name", &TextureLink::name, Text::tr("The file name that the model asks for, such as wood.png."))
        .asset("texture", &TextureLink::texture, TextureAsset::kind, Text::tr("The image that it gets."));
}

PropertyTable<ImportSettings> ImportSettings::table()
{
    using Self = ImportSettings;
    constexpr int mostFiles = 256;
    return addedTo(PropertyTable<Self>("import", Text::tr("The keys of a model's .import.yaml file."))
                       .number("scale", &Self::scale, {0.001F, 1000},
                               Text::tr("On top of the file's own units: 0.01 for one that was made in centimetres."))
                       .choice("up_axis", &Self::upAxis, {"y", "z", "x"},
                               Text::tr("Choose Z for a model that arrives lying on its back."))
                       .number("turn", &Self::turn, {-360, 360, "°"}, Text::tr("About the vertical, to the left."))
                       .choice("collider", &Self::collider, {"mesh", "convex", "box", "none"},
                               Text::tr("The shape that stands in the way.")))
        .list("materials", &Self::materials, mostSlotMaterials, Text::tr("For every instance of the model."))
        .list("clips", &Self::clips, mostFiles, Text::tr("Clips that are kept in other files."))
        .list("textures", &Self::textures, mostFiles, Text::tr("Images that were renamed, or are missing."));
}

glm::mat4 ImportSettings::correction() const
{
    const std::array<glm::mat3, 3> uprights{glm::mat3(1), glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0),
                                            glm::mat3(0, 1, 0, -1, 0, 0, 0, 0, 1)};
    return uprightTransform({}, glm::radians(turn), scale) * glm::mat4(uprights.at(static_cast<size_t>(upAxis)));
}

std::optional<SettingsPlace> settingsPlaceOf(const AssetReference& asset, const AssetStore& store)
{
    const QString path = store.project().sourcePath(asset.path);
    if (const ComponentType* table = store.tableOfKind(asset.kind))
        return SettingsPlace{path, table};
    if (asset.kind == MaterialAsset::kind)
        return SettingsPlace{path, &typeOf<MaterialSettings>()};
    if (asset.kind == Model::kind)
        return SettingsPlace{path + ImportSettings::suffix, &typeOf<ImportSettings>()};
    return std::nullopt;
}

} // namespace skerry
