#pragma once

#include "runtime/core/Result.h"

#include <QByteArray>

#include <vector>

namespace skerry {

/// Gives a file other content. Nothing stands for no file.
struct FileEdit {
    QString path;
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
};

struct FileMove {
    QString from;
    QString to;
};

using FileSteps = std::vector<std::variant<FileEdit, FileMove>>;

/// Takes every step or none. It refuses to edit a file that does not hold `before`, or to move one onto another.
Status takeSteps(const FileSteps& steps);

/// The steps that take these back.
FileSteps reversed(FileSteps steps);

} // namespace skerry
