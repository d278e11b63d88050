#pragma once

#include "runtime/core/Result.h"

#include <QMap>

namespace skerry {

/// New contents by relative path; nothing for a file to remove.
using FileChanges = QMap<QString, std::optional<QByteArray>>;

/// Changes several files in a folder as one. All new contents are written aside first, so a full disk or a read-only
/// folder changes nothing; after that a crash is made good by finishInterruptedWrite().
Status writeFilesTogether(const QString& folder, const FileChanges& changes);

/// Call before reading a folder that writeFilesTogether() writes to.
Status finishInterruptedWrite(const QString& folder);

} // namespace skerry
