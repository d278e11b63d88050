#include "plugins/puzzle/runtime/Boards.h"
#include "plugins/puzzle/runtime/PieceJson.h"

// What a saved game keeps of the boards.

namespace skerry::puzzle {

QJsonObject Boards::progress(const World& /*world*/) const
{
    QJsonObject boards;
    for (size_t i = 0; i < m_sites.size(); ++i) {
        Play play = state().boards[i].play;
        play.letGo();
        QJsonArray pieces;
        for (const LaidPiece& laid : play.laid())
            pieces.append(toJson(laid));
        if (play.isSolved() || !pieces.isEmpty())
            boards[m_sites[i].entity.text()] =
                QJsonObject{{"solved", state().boards[i].isAnnounced}, {"pieces", pieces}};
    }
    return boards;
}

/// A pattern that has changed since keeps what still fits, and a solved board stays solved.
bool Boards::resume(World& /*world*/, const QJsonObject& progress)
{
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const QJsonValue saved = progress[m_sites[i].entity.text()];
        std::vector<LaidPiece> pieces;
        for (const QJsonValue item : saved["pieces"].toArray()) {
            if (const auto laid = laidPieceFrom(item.toObject()))
                pieces.push_back(*laid);
        }
        BoardState& board = mutableState().boards[i];
        board.play.setUp(m_sites[i].puzzle, pieces);
        board.isAnnounced = saved["solved"].toBool();
        board.victoryTicks = board.isAnnounced ? victoryLength : 0;
        if (board.isAnnounced)
            solve(m_sites[i].entity);
    }
    return true;
}

} // namespace skerry::puzzle
