#include "runtime/core/Result.h"

namespace skerry {

QString Error::toString() const
{
    if (file.isEmpty())
        return message;
    if (line == 0)
        return file + ": " + message;
    return file + ':' + QString::number(line) + ": " + message;
}

} // namespace skerry
