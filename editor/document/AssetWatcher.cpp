#include "editor/document/AssetWatcher.h"

#include <QDirIterator>
#include <QSet>

namespace skerry {

AssetWatcher::AssetWatcher(const Project& project, const QStringList& folders) : m_project(project.folder())
{
    for (const QString& folder : folders)
        m_folders.append(project.filePath(folder));
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(250);
    m_quiet.callOnTimeout(this, &AssetWatcher::report);
    const auto notice = [this](const QString& path) {
        // The project's own folder is watched only for the others to appear.
        if (path == m_project && std::ranges::all_of(m_folders, [this](const QString& folder) {
                return m_watcher.directories().contains(folder) == QFileInfo::exists(folder);
            }))
            return;
        m_hasNews = true;
        m_quiet.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, notice);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, notice);
    watchAll();
}

void AssetWatcher::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    report();
}

void AssetWatcher::report()
{
    if (m_isPaused || !std::exchange(m_hasNews, false))
        return;
    watchAll();
    Q_EMIT changed();
}

/// A folder does not report a file that is rewritten in place, and a file that is replaced is no longer watched.
void AssetWatcher::watchAll()
{
    QSet<QString> paths{m_project};
    for (const QString& folder : m_folders) {
        if (QFileInfo::exists(folder))
            paths.insert(folder);
        for (QDirIterator entry(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entry.hasNext();)
            paths.insert(entry.next());
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        paths.remove(watched);
    if (!paths.isEmpty())
        m_watcher.addPaths(paths.values());
}

} // namespace skerry
