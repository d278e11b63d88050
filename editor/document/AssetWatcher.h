#pragma once

#include "runtime/scene/Project.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace skerry {

/// Notices what other programs do to the files in some of a project's folders.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    AssetWatcher(const Project& project, const QStringList& folders);

    /// While it is paused, changes are held back.
    void setPaused(bool isPaused);

Q_SIGNALS:
    /// Once the files have been left alone for a moment, so that an exporter can finish writing.
    void changed();

private:
    void watchAll();
    void report();

    QString m_project;
    QStringList m_folders;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    bool m_isPaused = false;
    bool m_hasNews = false;
};

} // namespace skerry
