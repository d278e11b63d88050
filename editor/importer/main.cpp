#include "editor/importer/FaultyLine.h"
#include "editor/importer/SceneReader.h"
#include "editor/pipeline/ModelProcess.h"
#include "runtime/core/CommandLine.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

// Assimp runs in this process of its own, so that a file that crashes it costs the editor one error message.

using namespace skerry;

namespace {

Result<ImportedAsset> importModel(const ModelImportJob& job)
{
    const QString& path = job.path;
    ModelFiles files(job);
    if (const auto skipped = findSkippedVertex(path))
        return *skipped;
    Assimp::Importer assimp;
    assimp.SetIOHandler(new ModelFileSystem(files));
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    assimp.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    assimp.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 35);

    // Given the bare name, Assimp asks for other files exactly as the model names them.
    const aiScene* scene = assimp.ReadFile(QFileInfo(path).fileName().toStdString(),
                                           aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                               aiProcess_SortByPType | aiProcess_GenSmoothNormals);
    if (!scene || !scene->mRootNode) {
        const QString message =
            Text::tr("The model cannot be read: %1").arg(QString::fromUtf8(assimp.GetErrorString()));
        return findFaultyLine(path, message).value_or(Error{message, path});
    }
    // Assimp 5.2 joins vertices without looking at their bones.
    if (std::ranges::none_of(std::span(scene->mMeshes, scene->mNumMeshes), &aiMesh::HasBones))
        scene = assimp.ApplyPostProcessing(aiProcess_JoinIdenticalVertices);

    const auto model = readScene(*scene, job, files);
    if (!model)
        return findFaultyLine(path, {}).value_or(model.error());
    return ImportedAsset{files.inputs(), toBytes(*model), files.missing()};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QFile input;
    const bool hasJob = QCoreApplication::arguments().value(1) == "--job" && input.open(stdin, QIODevice::ReadOnly);
    const auto job = hasJob ? fromBytes<ModelImportJob>(input.readAll()) : std::nullopt;
    if (!job) {
        printMessage(Text::tr("Skerry runs this program by itself. Use 'skerry import'."));
        return static_cast<int>(ExitStatus::WrongUsage);
    }
    const auto imported = importModel(*job);
    const QByteArray reply =
        toBytes(imported ? ModelImportReply{*imported, {}} : ModelImportReply{{}, imported.error()});
    QFile output;
    return output.open(stdout, QIODevice::WriteOnly) && output.write(reply) == reply.size() ? 0 : 1;
}
