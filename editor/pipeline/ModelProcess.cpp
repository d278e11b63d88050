#include "editor/pipeline/ModelProcess.h"

#include "runtime/core/Files.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace skerry {

QString modelImporterProgram()
{
    return installedPath("bin/skerry-importer");
}

Result<ImportedAsset> runModelImport(const ModelImportJob& job, const Progress& progress, const QString& program)
{
    QProcess child;
    child.start(program, {"--job"});
    if (!child.waitForStarted())
        return Error{Text::tr("The importer does not start: %1.").arg(child.errorString()), program};
    child.write(toBytes(job));
    child.closeWriteChannel();

    constexpr std::chrono::seconds longestImport(120);
    const QDeadlineTimer deadline(longestImport);
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(20)) {
        if (progress.isCancelled() || deadline.hasExpired()) {
            child.kill();
            child.waitForFinished();
            SKERRY_CHECK(progress.check());
            return Error{Text::tr("The import was stopped after %1 s. The file is too large, or damaged.")
                             .arg(longestImport.count()),
                         job.path};
        }
    }
    auto reply = fromBytes<ModelImportReply>(child.readAllStandardOutput());
    if (!reply)
        return Error{Text::tr("The file is damaged in a way that made the importer crash. Export it again."), job.path};
    if (!reply->error.message.isEmpty())
        return reply->error;
    return std::move(reply->asset);
}

} // namespace skerry
