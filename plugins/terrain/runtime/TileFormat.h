#pragma once

#include "plugins/terrain/runtime/Ground.h"
#include "runtime/core/Result.h"
#include "runtime/scene/Level.h"

namespace skerry {

// The files of a terrain's tiles, which docs/terrain.md describes. Every later build must read them.

enum class Packing : uint8_t {
    Plain, ///< Quick, for the middle of a stroke.
    Compressed
};

/// The tiles within `places` in which `now` differs from `before`. One that is back to `pristine` gets no bytes.
Tiles encodeTiles(const Ground& now, const Ground& before, const Ground& pristine, const Area& places, Packing packing);

/// Puts a tile into the ground, or with no bytes that of `pristine`, and says where. A damaged tile changes nothing.
/// Neither does one that lies outside the ground or has a name that this build does not know.
Result<std::optional<glm::ivec2>> decodeTile(const QString& name, const QByteArray& bytes, const Ground& pristine,
                                             Ground& ground);

Status checkTile(const QString& name, const QByteArray& bytes);

/// Every sample of one kind changed. Damaged tiles stay as they are.
Tiles withPaintChanged(const Tiles& tiles, const std::function<void(Paint&)>& change);
Tiles withGrowthChanged(const Tiles& tiles, const std::function<void(Growth&)>& change);

} // namespace skerry
