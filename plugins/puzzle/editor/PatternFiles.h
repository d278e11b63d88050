#pragma once

#include "plugins/puzzle/editor/PatternFile.h"

namespace skerry {

class AssetEdits;
class Workbench;

} // namespace skerry

namespace skerry::puzzle {

/// Changes to a project's patterns. Each is written at once, and is a step of the open level's undo history.
class PatternFiles {
public:
    explicit PatternFiles(Workbench& bench);

    Result<PatternFile> load(const AssetPath& path) const;

    /// In `patterns/`, with a number after the name if that is taken.
    Result<AssetPath> create(const QString& name, const QByteArray& text) const;
    Result<AssetPath> duplicate(const AssetPath& path) const;
    Status remove(const AssetPath& path) const;

    /// `step` names it in the history. One that `continues` joins the step before.
    Status change(const AssetPath& path, const PatternFile& file, const Pattern& pattern, const QString& step,
                  bool continues) const;

private:
    Workbench& m_bench;
    AssetEdits* m_edits; ///< The workbench owns it, since the history outlives any panel.
};

} // namespace skerry::puzzle
