#pragma once

#include "runtime/core/Hash.h"
#include "runtime/core/Result.h"

namespace skerry {

/// Derived data on disk, behind a checksum: a damaged file reads as a missing one, and is simply made again.
Status writeCacheFile(const QString& path, const QByteArray& payload);
std::optional<QByteArray> readCacheFile(const QString& path);

template <typename T>
std::optional<T> readCached(const QString& path)
{
    const auto payload = readCacheFile(path);
    return payload ? fromBytes<T>(*payload) : std::nullopt;
}

} // namespace skerry
