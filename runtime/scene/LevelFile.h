#pragma once

#include "runtime/core/FileGroup.h"
#include "runtime/scene/LevelText.h"

namespace skerry {

/// A level as it is on disk: its text, its tiles and the prefabs that it uses.
class LevelFile {
public:
    static Result<LevelFile> load(const QString& path, const ComponentCatalog& catalog);

    const QString& path() const { return m_text.path(); }
    const QByteArray& bytes() const { return m_text.bytes(); }
    const Level& level() const { return m_level; }

    /// A prefab that cannot be read is an error among these; the level still opens.
    const Problems& warnings() const { return m_warnings; }

    QString projectFolder() const;

    /// The file that says `level` and keeps as much of this one's text as it can. Nothing is written to disk.
    Result<LevelFile> edited(const Level& level) const;

    /// What to write, relative to the project: the text, and the tiles that differ from those of `onDisk`.
    FileChanges changesFrom(const Level& onDisk) const;

    Error errorAt(const QString& message, const EntityId& id, const QString& component = {},
                  const QString& property = {}) const;

private:
    LevelText m_text;
    Level m_level;
    Problems m_warnings;
};

/// Adds a prefab, and those in it, to `prefabs` unless they are there already.
Status loadPrefab(const QString& projectFolder, const AssetPath& source, const ComponentCatalog& catalog,
                  Prefabs& prefabs);

} // namespace skerry
