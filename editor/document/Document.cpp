#include "editor/document/Document.h"

#include "editor/document/SwapCommand.h"
#include "runtime/core/Files.h"
#include "runtime/scene/TileFiles.h"

#include <QDir>
#include <QRandomGenerator>

namespace skerry {

namespace {

Level withTilesOnDisk(const LevelFile& file)
{
    Level level = file.level();
    return readTiles(file.path(), level) ? level : file.level();
}

} // namespace

Document::Document(const LevelFile& file, ComponentCatalog catalog)
    : m_opened(file), m_saved(file), m_prefabFiles(file.projectFolder(), catalog, file.level().prefabs),
      m_catalog(std::move(catalog)), m_level(file.level())
{
    // Now, so that the first edit does not pay for it.
    m_level.entities.detach();
    for (const auto& [id, entity] : file.level().entities.asKeyValueRange())
        link(id, entity.parent(), true);
}

std::unique_ptr<Document> Document::scratchCopy() const
{
    auto copy = std::make_unique<Document>(LevelFile(), m_catalog);
    copy->m_level = m_level;
    copy->m_children = m_children;
    copy->m_selection = m_selection;
    return copy;
}

bool Document::isChangedOnDisk() const
{
    if (m_prefabFiles.isChangedOnDisk())
        return true;
    const auto bytes = readFile(m_saved.path());
    return bytes && (*bytes != m_saved.bytes() || withTilesOnDisk(m_saved) != m_saved.level());
}

Status Document::save(IfChangedOnDisk policy)
{
    if (policy == IfChangedOnDisk::Refuse && isChangedOnDisk())
        return Error{Text::tr("Another program has changed the file since it was opened."), m_saved.path()};
    SKERRY_TRY(file, m_opened.edited(m_level));
    SKERRY_CHECK(m_prefabFiles.save(m_level.prefabs, [&](FileChanges changes) {
        changes.insert(file.changesFrom(withTilesOnDisk(m_saved)));
        return writeFilesTogether(file.projectFolder(), changes);
    }));
    m_saved = file;
    m_level.entities.detach();
    m_history.setClean();
    Q_EMIT saved();
    return {};
}

Status Document::replaceAssetPath(const QStringList& levelAndPrefabFiles, const AssetPath& from, const AssetPath& to)
{
    const auto mend = [&](Entity& entity) {
        entity.visitTexts(m_catalog, PropertyKind::Asset, [&](const Property&, QString& path) {
            if (QDir::cleanPath(path) == from.text())
                path = to.text();
        });
    };

    const bool wasInStep = !isChangedOnDisk();
    const QDir project(m_saved.projectFolder());
    FileChanges changes;
    for (const QString& path : levelAndPrefabFiles) {
        SKERRY_TRY(text, LevelText::load(path, m_catalog));
        Level stored = text.stored();
        std::ranges::for_each(stored.entities, mend);
        SKERRY_TRY(mended, text.edited(stored));
        if (mended.bytes() != text.bytes())
            changes.insert(project.relativeFilePath(path), mended.bytes());
    }
    if (!changes.isEmpty())
        SKERRY_CHECK(writeFilesTogether(project.path(), changes));
    if (const auto reloaded = LevelFile::load(m_saved.path(), m_catalog); reloaded && wasInStep)
        m_opened = m_saved = *reloaded;

    m_prefabFiles.rewrite(mend);
    for (Entities& entities : m_level.prefabs)
        std::ranges::for_each(entities, mend);
    for (int step = 0; step < m_history.count(); ++step) {
        if (const auto* command = dynamic_cast<const SwapCommand*>(m_history.command(step)))
            const_cast<SwapCommand*>(command)->rewrite(mend);
    }
    EntityStates states;
    for (const auto& [id, original] : std::as_const(m_level.entities).asKeyValueRange()) {
        Entity entity = original;
        mend(entity);
        if (entity != original)
            states.insert(id, entity);
    }
    swap(states);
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
        const QSet<EntityId> children = m_children.value(found[i]);
        for (const EntityId& child : children) {
            if (!seen.contains(child))
                found.append(*seen.insert(child));
        }
    }
    return found;
}

EntityId Document::unusedId() const
{
    QRandomGenerator& random = *QRandomGenerator::global();
    while (true) {
        // A letter first, so that it needs no quotes.
        EntityId id(QChar('a' + random.bounded(26)) + QString::number(random.generate64(), 36).right(7));
        if (!m_level.entities.contains(id))
            return id;
    }
}

const ComponentType* Document::typeNamed(const QString& component) const
{
    return component.isEmpty() ? &typeOf<Placement>() : m_catalog.value(component);
}

void Document::link(const EntityId& id, const EntityId& parent, bool isLinked)
{
    if (parent.isEmpty())
        return;
    if (isLinked)
        m_children[parent].insert(id);
    else if (m_children[parent].remove(id); m_children[parent].isEmpty())
        m_children.remove(parent);
}

void Document::swap(EntityStates& states)
{
    bool hasRemoved = false;
    for (auto [id, state] : states.asKeyValueRange()) {
        const auto found = m_level.entities.find(id);
        const std::optional<Entity> previous = found == m_level.entities.end() ? std::nullopt : std::optional(*found);
        if (previous)
            link(id, previous->parent(), false);
        if (state) {
            m_level.entities.insert(found, id, *state);
            link(id, state->parent(), true);
        } else if (previous) {
            m_level.entities.erase(found);
            hasRemoved = true;
        }
        state = previous;
    }
    // The selection is settled first, so that no listener meets a selected entity that is gone.
    const bool lostSelected =
        hasRemoved && m_selection.removeIf([this](const EntityId& id) { return !m_level.entities.contains(id); }) > 0;
    Q_EMIT entitiesChanged(states.keys());
    if (lostSelected)
        Q_EMIT selectionChanged();
}

} // namespace skerry
