#pragma once

#include "editor/document/Document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace skerry {

/// Keeps a document's unsaved changes in the user's data folder, at most two seconds behind, until they are saved or
/// the document is closed. What an editor that was killed leaves there can be restored.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// The newest file that an editor which is no longer running has left for this level.
    static std::optional<QString> findAbandoned(const QString& levelPath);

    /// Applies an abandoned file as one undo step. It is removed only when this document's own copy is on disk.
    Status restore(const QString& abandoned);

Q_SIGNALS:
    void failed(const skerry::Error& error);

private:
    /// Only the entities that have changed, so that the cost does not grow with the level.
    std::function<Status()> makeWriter() const;
    void writeInBackground();

    Document& m_document;
    QString m_path;
    QLockFile m_lock;
    QSet<EntityId> m_changed;
    QTimer m_timer;
    QThreadPool m_thread;
};

} // namespace skerry
