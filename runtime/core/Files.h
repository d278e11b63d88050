#pragma once

#include "runtime/core/Result.h"

#include <QByteArray>

namespace skerry {

inline constexpr qint64 megabyte = 1024 * 1024;

/// Refuses a file larger than `limit` bytes without reading it.
Result<QByteArray> readFile(const QString& path, qint64 limit = 1024 * megabyte);

/// Makes the folder if need be. The file ends up either whole or as it was.
Status writeFile(const QString& path, const QByteArray& bytes);

/// Keeps the permissions, and follows links.
Status copyFile(const QString& from, const QString& to);

/// The number, from 1, of the line that holds a byte.
int lineAt(const QByteArray& text, qsizetype offset);

/// A path in the folder that holds `bin/`, `lib/` and `share/` of the running program.
QString installedPath(const QString& relative);

QString skerryVersion();

} // namespace skerry
