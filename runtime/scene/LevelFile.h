#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Problem.h"
#include "runtime/scene/YamlWriter.h"

#include <memory>

namespace skerry {

/// A level together with the text that it was read from.
class LevelFile {
public:
    /// With the level's tiles.
    static Result<LevelFile> load(const QString& path, const ComponentCatalog& catalog);
    static Result<LevelFile> parse(const QByteArray& bytes, const QString& path, const ComponentCatalog& catalog);

    /// The text of a level that has no file yet.
    static QByteArray write(const Level& level, const ComponentCatalog& catalog);

    const QString& path() const { return m_path; }
    const QByteArray& bytes() const { return m_source->bytes; }
    const Level& level() const { return m_level; }
    const Problems& warnings() const { return m_warnings; }

    /// The file that says `level` and keeps as much of this one's text as it can. Nothing is written to disk.
    Result<LevelFile> edited(const Level& level) const;

    /// Writes the text, and the tiles that differ from those of `onDisk`. All of them change, or none.
    Status save(const Level& onDisk) const;

    /// The same level in the editor's own layout, with its comments.
    Result<LevelFile> reformatted() const;

    /// An error at the line of a property, or else of its component or its entity.
    Error errorAt(const QString& message, const EntityId& id, const QString& component = {},
                  const QString& property = {}) const;

private:
    Result<LevelFile> verified(const QByteArray& bytes, const Level& expected) const;

    QString m_path;
    ComponentCatalog m_catalog;
    std::shared_ptr<const YamlSource> m_source;
    QHash<EntityId, const YamlNode*> m_entityNodes;
    Level m_level;
    Problems m_warnings;
};

} // namespace skerry
