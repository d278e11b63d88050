#pragma once

#include "editor/document/Document.h"

namespace skerry {

/// The one undo command of a level. It holds the states that the level does not have now, so undo and redo are the same
/// swap.
class SwapCommand : public QUndoCommand {
public:
    struct Content {
        EntityStates entities;
        std::optional<Prefabs> prefabs;
        EntityIds selection;
    };

    /// The change has been made already.
    SwapCommand(Document& document, const QString& text, Content before, QString gesture);

    void undo() override;
    void redo() override;
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

    void rewrite(const std::function<void(Entity&)>& change);

    static void swap(Document& document, Content& content);

private:
    Document& m_document;
    Content m_content;
    QString m_gesture;
    bool m_isPushed = false;
};

} // namespace skerry
