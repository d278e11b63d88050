#include "editor/pipeline/ModelImporter.h"

#include "editor/pipeline/AssetSettings.h"
#include "editor/pipeline/ClipMerging.h"
#include "editor/pipeline/MaterialImporter.h"
#include "editor/pipeline/MeshLevels.h"
#include "editor/pipeline/ModelProcess.h"
#include "runtime/core/CommandLine.h"
#include "runtime/physics/ConvexHull.h"

#include <QJsonArray>

namespace skerry {

namespace {

Bounds boundsOf(const Model::Data& model)
{
    Bounds bounds;
    for (const Model::PartData& part : model.parts)
        bounds.add(part.resting.bounds);
    return bounds;
}

void applyCollider(const ImportSettings& settings, Model::Data& model)
{
    model.blocks = settings.collider == Collider::None ? 0 : settings.blocks().toInt();
    if (settings.collider == Collider::Box) {
        model.collider = trianglesOf(boundsOf(model));
    } else if (settings.collider == Collider::Convex) {
        std::vector<glm::vec3> points;
        for (const Model::PartData& part : model.parts)
            std::ranges::transform(part.resting.vertices, std::back_inserter(points), &Vertex::position);
        model.collider = convexHullOf(points);
    }
}

FinishData takeInMaterial(const std::optional<QString>& path, ImportNotes& notes, Model::Data& model)
{
    if (!path)
        return FinishData::placeholder();
    auto material = readMaterialFile(*path, notes);
    if (!material) {
        notes.warn(material.error());
        return FinishData::placeholder();
    }
    for (Texture& texture : material->textures) {
        material->finish.texture = static_cast<int>(model.textures.size());
        model.textures.push_back(std::move(texture));
    }
    return material->finish;
}

void applyMaterial(const SlotMaterial& given, const SettingsFile& file, ImportNotes& notes, Model::Data& model)
{
    const FinishData finish = takeInMaterial(notes.use(given.material, file, "materials"), notes, model);
    QStringList others;
    for (Model::PartData& part : model.parts) {
        if (given.covers(part.slot))
            part.finish = finish;
        else
            others.append(part.slot);
    }
    if (others.size() == std::ssize(model.parts))
        notes.warn(file.errorAt(
            "materials", Text::tr("The model has no slot '%1'. %2").arg(given.slot, suggestion(given.slot, others))));
}

Status addClips(const ModelImportJob& job, const QString& name, const Progress& progress, ImportedAsset& imported,
                const QDir& modelFolder, Model::Data& model)
{
    SKERRY_TRY(source, runModelImport(job, progress));
    // A glTF file keeps its keys in another file again.
    for (const ImportedAsset::Input& input : source.inputs)
        imported.inputs.push_back(
            {modelFolder.relativeFilePath(QFileInfo(job.path).dir().filePath(input.path)), input.content});
    const std::vector<Clip> clips = clipsFittedTo(model, fromBytes<Model::Data>(source.data).value(),
                                                  name.isEmpty() ? QFileInfo(job.path).completeBaseName() : name);
    if (clips.empty())
        return Error{Text::tr("No clip in this file moves a bone that the model has. Bones are matched by name."),
                     job.path};
    for (const Clip& clip : clips) {
        std::erase_if(model.rig.clips, [&](const Clip& own) { return own.name == clip.name; });
        model.rig.clips.push_back(clip);
    }
    return {};
}

Result<ImportedAsset> importModel(const ImportRequest& request)
{
    const QString settingsPath = request.path + ImportSettings::suffix;
    ImportedAsset imported{{inputOf(settingsPath)}, {}, {}};
    ImportNotes notes(request.project, imported);
    SKERRY_TRY(file, notes.load(settingsPath, typeOf<ImportSettings>()));
    const auto settings = tableOf<ImportSettings>().read(file.fields());

    ModelImportJob job{request.path, request.boundary, settings.correction(), !settings.clips.empty()};
    for (const TextureLink& link : settings.textures) {
        if (const auto path = notes.use(link.texture, file, "textures"))
            job.links.push_back({link.name, *path});
    }
    SKERRY_TRY(read, runModelImport(job, request.progress));
    imported.inputs.insert(imported.inputs.begin(), read.inputs.begin(), read.inputs.end());
    imported.missing = read.missing;

    auto model = fromBytes<Model::Data>(read.data).value();
    applyCollider(settings, model);
    for (const SlotMaterial& given : settings.materials) {
        if (!given.material.isEmpty())
            applyMaterial(given, file, notes, model);
    }
    for (const ClipFile& clip : settings.clips) {
        const auto path = notes.use(clip.file, file, "clips");
        const Status added = path ? addClips({*path, request.boundary}, clip.name, request.progress, imported,
                                             QFileInfo(request.path).dir(), model)
                                  : Status();
        if (!added)
            notes.warn(added.error());
    }
    SKERRY_CHECK(request.progress.check());
    addLevelsOfDetail(model);
    imported.data = toBytes(model);
    return imported;
}

QJsonObject describeModel(const ImportedAsset& imported)
{
    const auto model = fromBytes<Model::Data>(imported.data).value();
    qint64 triangles = 0;
    QJsonArray slotNames;
    for (const Model::PartData& part : model.parts) {
        triangles += std::ssize(part.resting.indices) / 3;
        slotNames.append(part.slot);
    }
    QJsonArray clips;
    for (const Clip& clip : model.rig.clips)
        clips.append(clip.name);
    return {{"triangles", triangles},
            {"size", toJson(boundsOf(model).size())},
            {"slots", slotNames},
            {"clips", clips},
            {"missing", QJsonArray::fromStringList({imported.missing.begin(), imported.missing.end()})}};
}

} // namespace

Importer modelImporter()
{
    return {Text::tr("Models"),
            {"gltf", "glb", "fbx", "obj", "dae"},
            importModel,
            describeModel,
            [](const AssetPath& path, const Asset&) { return entityWith<ModelComponent>({{"asset", path.text()}}); }};
}

} // namespace skerry
