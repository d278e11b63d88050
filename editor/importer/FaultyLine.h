#pragma once

#include "runtime/core/Result.h"

namespace skerry {

/// Assimp names no lines. This finds the one at fault in the text formats, where it can.
std::optional<Error> findFaultyLine(const QString& path, const QString& assimpMessage);

/// Assimp skips an OBJ vertex that it cannot read, which silently shifts every face after it.
std::optional<Error> findSkippedVertex(const QString& path);

} // namespace skerry
