#pragma once

#include "editor/document/Workbench.h"
#include "editor/pipeline/AssetRenaming.h"

namespace skerry {

/// Changes to assets' files. Each is written at once, and is a step of the open level's undo history.
class AssetEdits : public QObject {
    Q_OBJECT

public:
    /// It must live for as long as the history can be used.
    explicit AssetEdits(Workbench& bench) : m_bench(bench) {}

    /// A property of a material, a table asset, or a model's import settings. No value resets it.
    /// `continues` is true for a further step of one gesture.
    Status set(const AssetReference& asset, const QString& property, const std::optional<Value>& value,
               bool continues = false);

    /// A material or a table asset in `assets/`, with a number after the name if that is taken.
    Result<AssetPath> create(const QString& kind, const QString& name, const Fields& fields = {});

    /// The material that is named after a texture and shows it, made if there is none.
    Result<AssetPath> materialFor(const AssetPath& texture);

    Status rename(const RenamePlan& plan);

    /// Any other change. One that `continues` joins the last if both edit one and the same file.
    Status commit(const QString& text, const RenamePlan& change, bool continues = false);

Q_SIGNALS:
    void filesChanged();

    /// An undo or redo could not be made, and has been dropped from the history.
    void failed(const skerry::Error& error);

private:
    class Command;

    Status apply(const RenamePlan& change);

    Workbench& m_bench;
};

} // namespace skerry
