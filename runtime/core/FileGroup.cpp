#include "runtime/core/FileGroup.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace skerry {

namespace {

QDir stagingFolder(const QString& folder)
{
    return folder + "/.saving";
}

/// Once this file exists the write counts as done, and only renaming is left.
constexpr auto planName = "plan.json";

Status stage(const QDir& folder, const FileChanges& changes)
{
    const QDir staging = stagingFolder(folder.path());
    QJsonArray plan;
    for (const auto& [path, bytes] : changes.asKeyValueRange()) {
        const QFileInfo target(folder.filePath(path));
        if (bytes && !folder.mkpath(target.path()))
            return Error{Text::tr("The folder cannot be made. Check its name and permissions."), target.path()};
        if (target.exists() ? !target.isFile() || !target.isWritable() || !QFileInfo(target.path()).isWritable()
                            : bytes && !QFileInfo(target.path()).isWritable())
            return Error{Text::tr("The file cannot be written. Check its permissions."), target.filePath()};
        if (const Status written = bytes ? writeFile(staging.filePath(QString::number(plan.size())), *bytes) : Status();
            !written)
            return Error{written.error().message, target.filePath()};
        plan.append(QJsonObject{{"path", path}, {"remove", !bytes}});
    }
    return writeFile(staging.filePath(planName), QJsonDocument(plan).toJson());
}

} // namespace

Status writeFilesTogether(const QString& folder, const FileChanges& changes)
{
    SKERRY_CHECK(finishInterruptedWrite(folder));
    if (changes.size() == 1 && changes.first())
        return writeFile(folder + '/' + changes.firstKey(), *changes.first());
    stagingFolder(folder).removeRecursively();
    if (Status staged = stage(folder, changes); !staged) {
        stagingFolder(folder).removeRecursively();
        return staged;
    }
    return finishInterruptedWrite(folder);
}

Status finishInterruptedWrite(const QString& folder)
{
    QDir staging = stagingFolder(folder);
    if (!staging.exists(planName))
        return {};
    SKERRY_TRY(text, readFile(staging.filePath(planName)));
    const QJsonArray plan = QJsonDocument::fromJson(text).array();
    QStringList emptied;
    for (int i = 0; i < plan.size(); ++i) {
        const QString path = plan[i]["path"].toString();
        if (path.split('/').contains(".."))
            return Error{Text::tr("This unfinished save names a file outside its folder. Delete it."), staging.path()};
        const QFileInfo target(folder + '/' + path);
        const QFileInfo staged(staging.filePath(QString::number(i)));
        std::error_code fault;
        if (plan[i]["remove"].toBool()) {
            std::filesystem::remove(target.filesystemFilePath(), fault);
            emptied.append(QFileInfo(path).path());
        } else if (staged.exists()) {
            std::filesystem::rename(staged.filesystemFilePath(), target.filesystemFilePath(), fault);
        }
        if (fault)
            return Error{Text::tr("The file cannot be written: %1.").arg(QString::fromStdString(fault.message())),
                         target.filePath()};
    }
    for (const QString& path : emptied)
        QDir(folder).rmpath(path);
    staging.removeRecursively();
    return {};
}

} // namespace skerry
