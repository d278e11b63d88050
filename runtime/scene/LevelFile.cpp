#include "runtime/scene/LevelFile.h"

#include "runtime/scene/Prefabs.h"
#include "runtime/scene/TileFiles.h"

#include <QDir>

namespace skerry {

namespace {

constexpr int deepestPrefab = 16;
constexpr qsizetype largestPrefab = 100'000;

QString projectFolderOf(const QString& levelPath)
{
    return QDir::cleanPath(QFileInfo(levelPath).absolutePath() + "/..");
}

Status checkParents(const Level& level, const LevelText& text)
{
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        if (const auto objection = level.objectionToParent(id, entity.parent()))
            return text.errorAt(*objection, id, {}, "parent");
    }
    return {};
}

Status loadNestedPrefab(const QString& folder, const AssetPath& source, const ComponentCatalog& catalog,
                        Prefabs& prefabs, QList<AssetPath> outer)
{
    if (prefabs.contains(source))
        return {};
    SKERRY_TRY(text, LevelText::load(folder + '/' + source.text(), catalog));
    const Entities& stored = text.stored().entities;
    if (!stored.contains(prefabRootId()))
        return Error{Text::tr("A prefab needs an entity with the id 'root'."), text.path(), 1};

    outer.append(source);
    PrefabResolver resolver(prefabs, catalog);
    qsizetype size = stored.size();
    for (const auto& [id, entity] : stored.asKeyValueRange()) {
        if (!entity.has<PrefabLink>())
            continue;
        const AssetPath inner = entity.get<PrefabLink>().source;
        if (outer.contains(inner) || outer.size() >= deepestPrefab)
            return text.errorAt(
                Text::tr("Prefabs cannot contain themselves, or nest more than %1 deep.").arg(deepestPrefab), id,
                "prefab");
        if (!prefabs.contains(inner)) {
            SKERRY_CHECK(loadNestedPrefab(folder, inner, catalog, prefabs, outer));
            resolver = PrefabResolver(prefabs, catalog);
        }
        size += resolver.templateOf(inner).size();
        if (size > largestPrefab)
            return text.errorAt(Text::tr("A prefab can hold %1 entities at most.").arg(largestPrefab), id, "prefab");
    }

    const Level expanded{resolver.expand(stored)};
    SKERRY_CHECK(checkParents(expanded, text));
    for (const auto& [id, entity] : expanded.entities.asKeyValueRange()) {
        if (entity.parent().isEmpty() && id != prefabRootId())
            return text.errorAt(Text::tr("Everything in a prefab but 'root' needs a parent."), id);
    }
    prefabs.insert(source, stored);
    return {};
}

} // namespace

Status loadPrefab(const QString& projectFolder, const AssetPath& source, const ComponentCatalog& catalog,
                  Prefabs& prefabs)
{
    return loadNestedPrefab(projectFolder, source, catalog, prefabs, {});
}

QString LevelFile::projectFolder() const
{
    return projectFolderOf(path());
}

Result<LevelFile> LevelFile::load(const QString& path, const ComponentCatalog& catalog)
{
    SKERRY_CHECK(finishInterruptedWrite(projectFolderOf(path)));
    SKERRY_TRY(text, LevelText::load(path, catalog));
    LevelFile file;
    file.m_text = text;
    file.m_level = text.stored();
    file.m_warnings = text.warnings();

    for (const auto& [id, entity] : text.stored().entities.asKeyValueRange()) {
        if (!entity.has<PrefabLink>())
            continue;
        if (const Status loaded =
                loadPrefab(file.projectFolder(), entity.get<PrefabLink>().source, catalog, file.m_level.prefabs);
            !loaded)
            file.m_warnings.push_back({Severity::Error, id, text.errorAt(loaded.error().toString(), id, "prefab")});
    }
    PrefabResolver resolver(file.m_level.prefabs, catalog);
    file.m_level.entities = resolver.expand(file.m_level.entities);
    for (const Problem& problem : resolver.problems())
        file.m_warnings.push_back(
            {problem.severity, problem.entity, text.errorAt(problem.error.message, problem.entity)});

    SKERRY_CHECK(checkParents(file.m_level, text));
    SKERRY_CHECK(readTiles(path, file.m_level));
    return file;
}

Result<LevelFile> LevelFile::edited(const Level& level) const
{
    if (level == m_level)
        return *this;
    Level stored{PrefabResolver(level.prefabs, m_text.catalog()).collapse(level.entities), level.unknown};
    // What has not changed keeps its stored form, even an override that happens to equal its prefab.
    const bool hasSamePrefabs = std::ranges::all_of(m_level.prefabs.keys(), [&](const AssetPath& source) {
        return level.prefabs.value(source) == m_level.prefabs.value(source);
    });
    const Entities before = PrefabResolver(m_level.prefabs, m_text.catalog()).collapse(m_level.entities);
    for (const auto& [id, entity] : m_text.stored().entities.asKeyValueRange()) {
        if (hasSamePrefabs && level.entities.contains(id) && stored.entities.value(id) == before.value(id))
            stored.entities.insert(id, entity);
    }
    for (Entity& entity : stored.entities)
        entity.tiles = {};
    stored.entities.removeIf([&](Entities::iterator entity) {
        return *entity == Entity() && !m_text.stored().entities.contains(entity.key()) &&
               instanceOf(level.entities, entity.key());
    });

    SKERRY_TRY(text, m_text.edited(stored));
    LevelFile file;
    file.m_text = text;
    file.m_level = level;
    file.m_warnings = text.warnings();
    std::ranges::copy_if(m_warnings, std::back_inserter(file.m_warnings),
                         [](const Problem& problem) { return problem.severity == Severity::Error; });
    return file;
}

FileChanges LevelFile::changesFrom(const Level& onDisk) const
{
    FileChanges changes = tileChanges(path(), onDisk, m_level);
    changes.insert(QDir(projectFolder()).relativeFilePath(path()), bytes());
    return changes;
}

Error LevelFile::errorAt(const QString& message, const EntityId& id, const QString& component,
                         const QString& property) const
{
    // A part that overrides nothing has no lines of its own.
    const bool isStored = m_text.stored().entities.contains(id);
    return m_text.errorAt(message, isStored ? id : instanceOf(m_level.entities, id).value_or(id), component, property);
}

} // namespace skerry
