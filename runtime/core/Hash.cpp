#include "runtime/core/Hash.h"

#include <xxhash.h>

namespace skerry {

Hash hashBytes(QByteArrayView bytes)
{
    return Hash{XXH3_64bits(bytes.data(), bytes.size())};
}

QString toHex(Hash hash)
{
    return QString::number(static_cast<uint64_t>(hash), 16).rightJustified(16, '0');
}

std::optional<Hash> hashFromHex(const QString& text)
{
    bool isNumber = false;
    const Hash hash{text.toULongLong(&isNumber, 16)};
    return isNumber ? std::optional(hash) : std::nullopt;
}

} // namespace skerry
