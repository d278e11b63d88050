#include "editor/document/Document.h"

#include "runtime/core/Files.h"
#include "runtime/scene/TileFiles.h"

#include <QFileInfo>

namespace skerry {

namespace {

Level withTilesOnDisk(const LevelFile& file)
{
    Level level = file.level();
    return readTiles(file.path(), level) ? level : file.level();
}

} // namespace

Document::Document(const LevelFile& file, ComponentCatalog catalog)
    : m_opened(file), m_saved(file), m_catalog(std::move(catalog)), m_level(file.level())
{
    for (const auto& [id, entity] : file.level().entities.asKeyValueRange()) {
        if (!entity.parent().isEmpty())
            m_children.insert(entity.parent(), id);
    }
}

bool Document::isChangedOnDisk() const
{
    const auto bytes = readFile(m_saved.path());
    return bytes && (*bytes != m_saved.bytes() || withTilesOnDisk(m_saved) != m_saved.level());
}

Status Document::save(IfChangedOnDisk policy)
{
    if (policy == IfChangedOnDisk::Refuse && isChangedOnDisk())
        return Error{Text::tr("Another program has changed the file since it was opened."), m_saved.path()};
    SKERRY_TRY(file, m_opened.edited(m_level));
    SKERRY_CHECK(file.save(policy == IfChangedOnDisk::Overwrite ? withTilesOnDisk(m_saved) : m_saved.level()));
    m_saved = file;
    m_history.setClean();
    return {};
}

void Document::select(const EntityIds& ids)
{
    EntityIds existing = ids;
    existing.removeIf([this](const EntityId& id) { return !m_level.entities.contains(id); });
    if (std::exchange(m_selection, existing) != existing)
        Q_EMIT selectionChanged();
}

EntityIds Document::withDescendants(const EntityIds& ids) const
{
    EntityIds found = ids;
    QSet<EntityId> seen(ids.begin(), ids.end());
    for (qsizetype i = 0; i < found.size(); ++i) {
        for (const EntityId& child : m_children.values(found[i])) {
            if (!seen.contains(child))
                found.append(*seen.insert(child));
        }
    }
    return found;
}

const ComponentType* Document::typeNamed(const QString& component) const
{
    return component.isEmpty() ? &typeOf<Placement>() : m_catalog.value(component);
}

void Document::swap(EntityStates& states)
{
    for (auto [id, state] : states.asKeyValueRange()) {
        std::optional<Entity> previous;
        if (m_level.entities.contains(id)) {
            previous = m_level.entities.take(id);
            m_children.remove(previous->parent(), id);
        }
        if (state)
            m_level.entities.insert(id, *state);
        if (state && !state->parent().isEmpty())
            m_children.insert(state->parent(), id);
        state = previous;
    }
    // The selection is settled first, so that no listener meets a selected entity that is gone.
    const bool lostSelected =
        m_selection.removeIf([this](const EntityId& id) { return !m_level.entities.contains(id); }) > 0;
    Q_EMIT entitiesChanged(states.keys());
    if (lostSelected)
        Q_EMIT selectionChanged();
}

} // namespace skerry
