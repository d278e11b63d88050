#pragma once

#include "runtime/core/Bytes.h"

#include <QByteArrayView>

namespace skerry {

/// Stands for some content: equal content has equal hashes, on every machine.
enum class Hash : uint64_t { None = 0 };

Hash hashBytes(QByteArrayView bytes);

template <typename... Values>
Hash hashOf(const Values&... values)
{
    return hashBytes(toBytes(values...));
}

QString toHex(Hash hash);
std::optional<Hash> hashFromHex(const QString& text);

} // namespace skerry
