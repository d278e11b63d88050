#pragma once

#include "runtime/scene/Asset.h"

namespace skerry {

/// A TrueType or OpenType file.
class FontAsset : public Asset {
public:
    static constexpr auto kind = "font";
    static constexpr int version = 1;

    using Data = QByteArray;

    explicit FontAsset(Data data) : m_file(std::move(data)) {}

    const QByteArray& file() const { return m_file; }

private:
    QByteArray m_file;
};

} // namespace skerry
