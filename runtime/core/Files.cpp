#include "runtime/core/Files.h"

#include "runtime/core/Text.h"

#include <QDir>
#include <QSaveFile>

namespace skerry {

Result<QByteArray> readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    const QFileInfo info(path);
    if (!info.exists())
        return Error{Text::tr("The file does not exist."), path};
    if (!info.isFile())
        return Error{Text::tr("This is not a regular file."), path};
    if (info.size() > limit)
        return Error{Text::tr("The file is larger than the limit of %1 MB.").arg(limit / megabyte), path};
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Error{Text::tr("The file cannot be read: %1.").arg(file.errorString()), path};
    return bytes;
}

Status writeFile(const QString& path, const QByteArray& bytes)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        return Error{Text::tr("The folder cannot be made. Check its name and permissions."), folder};
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice when its own flush fails, so a full disk would leave a short file.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return Error{Text::tr("The file cannot be written: %1.").arg(file.errorString()), path};
    return {};
}

Status copyFile(const QString& from, const QString& to)
{
    SKERRY_TRY(bytes, readFile(from));
    SKERRY_CHECK(writeFile(to, bytes));
    QFile::setPermissions(to, QFile::permissions(from) | QFile::WriteOwner);
    return {};
}

int lineAt(const QByteArray& text, qsizetype offset)
{
    return static_cast<int>(text.left(offset).count('\n')) + 1;
}

QString installedPath(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + relative);
}

QString skerryVersion()
{
    return SKERRY_VERSION;
}

} // namespace skerry
