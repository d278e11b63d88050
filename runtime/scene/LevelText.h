#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Problem.h"
#include "runtime/scene/YamlWriter.h"

#include <memory>

namespace skerry {

/// The text of a level, a prefab or the clipboard, and the entities just as it stores them: no prefab is expanded, no
/// tile is read, and parents are not checked.
class LevelText {
public:
    static Result<LevelText> load(const QString& path, const ComponentCatalog& catalog);
    static Result<LevelText> parse(const QByteArray& bytes, const QString& path, const ComponentCatalog& catalog);

    /// The text of a level that has no file yet.
    static QByteArray write(const Level& stored, const ComponentCatalog& catalog);

    const QString& path() const { return m_path; }
    const QByteArray& bytes() const { return m_source->bytes; }
    const Level& stored() const { return m_stored; }
    const Problems& warnings() const { return m_warnings; }
    const ComponentCatalog& catalog() const { return m_catalog; }

    /// The text that says `after` and keeps as much of this one as it can. It is read back to make sure.
    Result<LevelText> edited(const Level& after) const;

    /// In the editor's own layout, with its comments.
    Result<LevelText> reformatted() const;

    /// An error at the line of a property, or else of its component or its entity.
    Error errorAt(const QString& message, const EntityId& id, const QString& component = {},
                  const QString& property = {}) const;

private:
    Result<LevelText> verified(const QByteArray& bytes, const Level& expected) const;

    QString m_path;
    ComponentCatalog m_catalog;
    std::shared_ptr<const YamlSource> m_source;
    QHash<EntityId, const YamlNode*> m_entityNodes;
    Level m_stored;
    Problems m_warnings;
};

} // namespace skerry
