#pragma once

#include "runtime/scene/Project.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace skerry {

/// Notices what other programs do to the files under `assets/`.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    explicit AssetWatcher(const Project& project);

    /// While it is paused, changes are held back.
    void setPaused(bool isPaused);

Q_SIGNALS:
    /// Once the files have been left alone for a moment, so that an exporter can finish writing.
    void changed();

private:
    void watchAll();
    void report();

    QString m_project;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    bool m_isPaused = false;
    bool m_hasNews = false;
};

} // namespace skerry
