#pragma once

#include "editor/ui/Viewport.h"

namespace skerry {

/// What the editor does with files in the background: importing, placing and exporting.
class AssetTasks : public QObject {
    Q_OBJECT

public:
    AssetTasks(Workbench& bench, Viewport& viewport) : m_bench(bench), m_viewport(viewport) {}

    /// Copies files into the project and places what can be placed.
    void import(const QStringList& files);
    void place(const AssetReference& asset);

    /// Exports the project as it is saved.
    void exportTo(const QString& folder, bool allowUnwinnable);

    /// For a file dialog.
    QString importFilter() const;

Q_SIGNALS:
    void done(const QString& message);
    void failed(const QString& title, const skerry::Error& error);

private:
    void placeLoaded(const AssetReference& asset);

    Workbench& m_bench;
    Viewport& m_viewport;
};

} // namespace skerry
