#pragma once

#include "runtime/core/FileGroup.h"
#include "runtime/scene/LevelText.h"

namespace skerry {

/// What a document knows of its prefabs' files. Like the level, each is always patched from the text that it first had,
/// so saving after an undo gives that text back, or takes away a prefab whose making was undone.
class PrefabFiles {
public:
    PrefabFiles(QString projectFolder, ComponentCatalog catalog, Prefabs onDisk);

    void noteRead(const AssetPath& source, const Entities& entities) { m_onDisk.insert(source, entities); }
    bool isChangedOnDisk() const;

    /// Calls `write` with the changes, relative to the project, that make the files say `wanted`.
    Status save(const Prefabs& wanted, const std::function<Status(const FileChanges&)>& write);

    /// For a change that has been made to the files by other means.
    void rewrite(const std::function<void(Entity&)>& change);

private:
    QString pathOf(const AssetPath& source) const { return m_folder + '/' + source.text(); }

    QString m_folder;
    ComponentCatalog m_catalog;
    Prefabs m_onDisk;                                      ///< As they were last read or written.
    QMap<AssetPath, std::optional<LevelText>> m_originals; ///< Of those that have been written; nothing for a new one.
};

} // namespace skerry
