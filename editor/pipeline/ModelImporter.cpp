#include "editor/pipeline/ModelImporter.h"

#include "runtime/core/CommandLine.h"
#include "runtime/core/Files.h"
#include "runtime/scene/ModelScenery.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QProcess>

namespace skerry {

namespace {

constexpr std::chrono::seconds longestImport(120);

Result<ImportedAsset> importInChildProcess(const ImportRequest& request)
{
    QProcess child;
    child.start(installedPath("bin/skerry-importer"), {request.path, request.boundary});
    if (!child.waitForStarted())
        return Error{Text::tr("The importer does not start: %1.").arg(child.errorString()), child.program()};

    const QDeadlineTimer deadline(longestImport);
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(20)) {
        if (request.progress.isCancelled() || deadline.hasExpired()) {
            child.kill();
            child.waitForFinished();
            SKERRY_CHECK(request.progress.check());
            return Error{Text::tr("The import was stopped after %1 s. The file is too large, or damaged.")
                             .arg(longestImport.count()),
                         request.path};
        }
    }
    auto reply = fromBytes<ModelImportReply>(child.readAllStandardOutput());
    if (!reply)
        return Error{Text::tr("The file is damaged in a way that made the importer crash. Export it again."),
                     request.path};
    if (!reply->error.message.isEmpty())
        return reply->error;
    return std::move(reply->asset);
}

QJsonObject describeModel(const ImportedAsset& imported)
{
    const auto model = fromBytes<Model::Data>(imported.data).value();
    Bounds bounds;
    qint64 triangles = 0;
    for (const Model::PartData& part : model.parts) {
        bounds.add(part.resting.bounds);
        triangles += std::ssize(part.resting.indices) / 3;
    }
    QJsonArray clips;
    for (const Clip& clip : model.rig.clips)
        clips.append(clip.name);
    return {{"triangles", triangles},
            {"size", toJson(bounds.size())},
            {"clips", clips},
            {"missing", QJsonArray::fromStringList({imported.missing.begin(), imported.missing.end()})}};
}

} // namespace

Importer modelImporter()
{
    return {Text::tr("Models"),
            {"gltf", "glb", "fbx", "obj", "dae"},
            importInChildProcess,
            describeModel,
            [](const AssetPath& path, const Asset&) { return entityWith<ModelComponent>({{"asset", path.text()}}); }};
}

} // namespace skerry
