#include "runtime/scene/CacheFile.h"

#include "runtime/core/Files.h"

namespace skerry {

Status writeCacheFile(const QString& path, const QByteArray& payload)
{
    return writeFile(path, payload + toBytes(hashBytes(payload)));
}

std::optional<QByteArray> readCacheFile(const QString& path)
{
    auto bytes = readFile(path);
    if (!bytes)
        return std::nullopt;
    const QByteArray checksum = bytes->right(sizeof(Hash));
    bytes->chop(checksum.size());
    if (checksum != toBytes(hashBytes(*bytes)))
        return std::nullopt;
    return *std::move(bytes);
}

} // namespace skerry
