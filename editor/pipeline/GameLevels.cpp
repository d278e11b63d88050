#include "editor/pipeline/GameLevels.h"

#include "runtime/scene/ProjectSettings.h"

namespace skerry {

namespace {

QStringList levelsAfter(const PlayableLevel& level, const Project& project, const ComponentCatalog& catalog)
{
    QStringList names;
    const std::vector<ListedLevel> order = tableOf<ProjectSettings>().read(project.settings()).levels;
    if (const auto listed = std::ranges::find(order, level.name, &ListedLevel::level); order.end() - listed > 1)
        names.append(std::next(listed)->level);
    const QStringList existing = project.levelNames();
    for (Entity entity : level.level.entities) {
        entity.visitTexts(catalog, PropertyKind::Text, [&](const Property& property, const QString& text) {
            if (property.name == "level" && existing.contains(text))
                names.append(text);
        });
    }
    return names;
}

RuntimeRegistry withItemsOf(const SavedGame& game, const Project& project, RuntimeRegistry registry)
{
    for (const AssetReference& item : game.items()) {
        if (QFileInfo::exists(project.sourcePath(item.path)))
            registry.standardAssets.push_back(item);
    }
    return registry;
}

} // namespace

Status forEachGameLevel(const Project& project, const QString& first, const EditorRegistry& registry,
                        Progress& progress, Rebake rebake, const std::function<Status(const PreparedLevel&)>& visit)
{
    SKERRY_TRY(start, project.findLevel(first));
    QStringList names{start};
    for (qsizetype next = 0; next < names.size(); ++next) {
        if (names[next].isEmpty())
            return Error{Text::tr("An entry of 'levels' names no level."), project.settingsPath()};
        SKERRY_TRY(prepared, prepareLevel(project, names[next], registry, progress, rebake));
        SKERRY_CHECK(visit(prepared));
        names += levelsAfter(prepared.playable, project, registry.runtime.components);
        names.removeDuplicates();
    }
    return {};
}

Result<PlayableLevel> prepareSavedLevel(const Project& project, const SavedGame& game, const EditorRegistry& registry,
                                        Progress& progress)
{
    EditorRegistry withItems = registry;
    withItems.runtime = withItemsOf(game, project, registry.runtime);
    SKERRY_TRY(prepared, prepareLevel(project, game.level, withItems, progress));
    return prepared.playable;
}

void loadSavedItems(const SavedGame& game, AssetStore& store, const EditorRegistry& registry, const Progress& progress)
{
    gatherAssets({}, withItemsOf(game, store.project(), registry.runtime), store, [&](const AssetUses& round) {
        for (const AssetReference& asset : round.keys()) {
            if (!store.find(asset))
                static_cast<void>(loadAsset(asset, store, registry, progress));
        }
    });
}

} // namespace skerry
