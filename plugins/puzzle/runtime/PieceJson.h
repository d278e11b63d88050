#pragma once

#include "plugins/puzzle/runtime/Play.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skerry::puzzle {

/// `[column, row]` for each.
QJsonArray toJson(const CellSet& cells);

/// `piece` is its letter, `layer` is 1 or 2.
QJsonObject toJson(const LaidPiece& laid);

/// Nothing unless the cells are a piece of that letter.
std::optional<LaidPiece> laidPieceFrom(const QJsonObject& object);

} // namespace skerry::puzzle
