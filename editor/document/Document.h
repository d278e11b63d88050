#pragma once

#include "editor/document/PrefabFiles.h"
#include "runtime/scene/LevelFile.h"

#include <QSet>
#include <QUndoStack>

namespace skerry {

class Transaction;

using EntityIds = QList<EntityId>;

/// Entities by id; nothing for one that does not exist.
using EntityStates = QMap<EntityId, std::optional<Entity>>;

/// The level that is being edited, with its history and selection. Change it through a Transaction.
class Document : public QObject {
    Q_OBJECT

public:
    enum class IfChangedOnDisk : uint8_t { Refuse, Overwrite };

    Document(const LevelFile& file, ComponentCatalog catalog);

    /// A scratch copy with no history, for changes that may not be kept.
    std::unique_ptr<Document> scratchCopy() const;

    const Level& level() const { return m_level; }
    const ComponentCatalog& catalog() const { return m_catalog; }
    QUndoStack& history() { return m_history; }

    /// The file as it was last opened or saved.
    const LevelFile& file() const { return m_saved; }
    bool isModified() const { return !m_history.isClean(); }

    /// Whether another program has changed the level, its tiles or its prefabs.
    bool isChangedOnDisk() const;
    Status save(IfChangedOnDisk policy = IfChangedOnDisk::Refuse);

    /// Follows a renamed asset in every level and prefab of the project, and in the history, so that no undo loses it.
    Status replaceAssetPath(const QStringList& levelAndPrefabFiles, const AssetPath& from, const AssetPath& to);

    /// The last one is the one that the inspector shows.
    const EntityIds& selection() const { return m_selection; }
    void select(const EntityIds& ids);

    bool hasChildren(const EntityId& id) const { return m_children.contains(id); }
    EntityIds withDescendants(const EntityIds& ids) const;

    /// Random, so that two branches seldom add at the same place in the file.
    EntityId unusedId() const;

    /// The empty name gives the placement's type.
    const ComponentType* typeNamed(const QString& component) const;

    /// May add to a transaction what follows from it. `before` has the entities that it has changed, as they were.
    std::function<void(const EntityStates& before, Transaction&)> beforeCommit;

Q_SIGNALS:
    /// These were added, changed or removed.
    void entitiesChanged(const skerry::EntityIds& ids);
    void selectionChanged();
    void saved();

private:
    friend class Transaction;
    friend class SwapCommand;

    /// Puts the given states into the level, and leaves the ones that it had in their place.
    void swap(EntityStates& states);
    void link(const EntityId& id, const EntityId& parent, bool isLinked);

    LevelFile m_opened; ///< Every save patches this text, so undoing all edits gives its bytes back.
    LevelFile m_saved;
    PrefabFiles m_prefabFiles;
    ComponentCatalog m_catalog;
    Level m_level;
    QHash<EntityId, QSet<EntityId>> m_children;
    EntityIds m_selection;
    QUndoStack m_history;
};

} // namespace skerry
