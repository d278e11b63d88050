#pragma once

#include "editor/document/AssetEdits.h"
#include "editor/document/AssetWatcher.h"
#include "editor/ui/Viewport.h"

namespace skerry {

/// What the editor does with files: importing, placing, editing, renaming and exporting. Long work is in the
/// background.
class AssetTasks : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `window`.
    AssetTasks(Workbench& bench, Viewport& viewport, QWidget& window);

    /// Copies files into the project and places what can be placed.
    void import(const QStringList& files, const std::optional<DropSpot>& spot = {});

    /// Only copies them.
    void add(const QStringList& files);

    /// Places an asset. A material or a texture goes on what is under the spot, or else on the selection.
    void use(const AssetPath& asset, const std::optional<DropSpot>& spot = {});

    void set(const AssetReference& asset, const QString& property, const std::optional<Value>& value, bool continues);
    void rename(const AssetPath& asset, const QString& name);
    /// A material or a table asset: a copy of `model`, or a new one of its kind if that has no path.
    bool create(const AssetReference& model);

    /// While a game runs, its assets must stay as they are: changes on disk wait.
    void setPlaying(bool isPlaying) { m_watcher.setPaused(isPlaying); }

    /// For a file dialog.
    QString importFilter() const;

Q_SIGNALS:
    void done(const QString& message);
    void failed(const QString& title, const skerry::Error& error);
    void assetsChanged();

    /// After assetsChanged(): the designer has made, imported or renamed this one.
    void added(const skerry::AssetPath& asset);

private:
    void drop(const QMimeData& data, const DropSpot& spot);
    void copyIn(const QStringList& files, const std::function<void(const AssetReference&)>& then);
    Status useLoaded(const AssetReference& asset, const std::optional<DropSpot>& spot);
    Status dress(const AssetReference& asset, const std::optional<DropSpot>& spot);

    Workbench& m_bench;
    Viewport& m_viewport;
    QWidget& m_window;
    AssetEdits m_edits;
    AssetWatcher m_watcher;
};

} // namespace skerry
