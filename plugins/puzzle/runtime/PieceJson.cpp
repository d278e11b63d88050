#include "plugins/puzzle/runtime/PieceJson.h"

namespace skerry::puzzle {

QJsonArray toJson(const CellSet& cells)
{
    QJsonArray array;
    for (const Cell cell : cells.cells())
        array.append(QJsonArray{cell.x, cell.y});
    return array;
}

QJsonObject toJson(const LaidPiece& laid)
{
    return {{"piece", kindNames().at(static_cast<int>(laid.kind))},
            {"layer", laid.piece.layer + 1},
            {"cells", toJson(laid.piece.cells)}};
}

std::optional<LaidPiece> laidPieceFrom(const QJsonObject& object)
{
    const qsizetype index = kindNames().indexOf(object["piece"].toString());
    const int layer = object["layer"].toInt();
    if (index < 0 || layer < 1 || layer > layerCount)
        return std::nullopt;
    const auto kind = static_cast<Kind>(index);
    Piece piece{layer - 1, shapeOf(kind)};
    for (const QJsonValue cell : object["cells"].toArray())
        piece.cells.set({cell[0].toInt(-1), cell[1].toInt(-1)});
    const bool isPiece = piece.cells.count() == 4 && std::ranges::any_of(orientations(), [&](const Orientation& way) {
                             return way.shape == piece.shape && !way.placesIn(piece.cells).isEmpty();
                         });
    return isPiece ? std::optional(LaidPiece{kind, piece}) : std::nullopt;
}

} // namespace skerry::puzzle
