#include "editor/pipeline/Exporting.h"

#include "editor/pipeline/GameLevels.h"
#include "runtime/core/Files.h"
#include "runtime/navigation/NavMesh.h"
#include "runtime/scene/CacheFile.h"
#include "runtime/scene/Prefabs.h"
#include "runtime/scene/TileFiles.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace skerry {

namespace {

/// Marks a folder as an export, and lists the files that the export wrote.
constexpr auto manifestName = ".skerry-export";

constexpr auto launcher = R"sh(#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here/bin/skerry-player" "$here/game" "$@"
)sh";

QStringList filesIn(const QDir& folder)
{
    QStringList files;
    for (QDirIterator file(folder.path(), QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
         file.hasNext();)
        files.append(folder.relativeFilePath(file.next()));
    files.sort();
    return files;
}

Status writePlayer(const QDir& target)
{
    QStringList files{"bin/skerry-player"};
    for (const QString& library : filesIn(installedPath("lib/runtime")))
        files.append("lib/runtime/" + library);
    for (const QString& translation : filesIn(installedPath("share/skerry/translations")))
        files.append("share/skerry/translations/" + translation);
    for (const QString& file : files)
        SKERRY_CHECK(copyFile(installedPath(file), target.filePath(file)));
    SKERRY_CHECK(writeFile(target.filePath("play"), launcher));
    QFile::setPermissions(target.filePath("play"), QFile::permissions(target.filePath("bin/skerry-player")));
    return {};
}

/// A level, and the cache entries that it uses.
Status writeLevel(const Project& game, const PreparedLevel& prepared, const EditorRegistry& registry)
{
    const PlayableLevel& level = prepared.playable;
    Level unpacked = prepared.file.level();
    for (Entity& entity : unpacked.entities)
        entity.components.remove(typeOf<PrefabLink>().name);
    SKERRY_CHECK(writeFile(game.levelPath(level.name), LevelText::write(unpacked, registry.runtime.components)));

    SKERRY_CHECK(writeFilesTogether(game.folder(), tileChanges(game.levelPath(level.name), {}, level.level)));

    for (const AssetReference& asset : gatherAssets(level.level, registry.runtime, *level.assets).keys()) {
        const auto imported = level.assets->readFresh(asset);
        if (!imported)
            return Error{Text::tr("The file changed during the export. Export again."), asset.path.text()};
        SKERRY_CHECK(writeCacheFile(game.cachePath(level.assets->cacheName(asset)),
                                    toBytes(ImportedAsset{{}, imported->data, {}})));
    }
    const NavTiles& tiles = level.navMesh->tiles();
    return writeCacheFile(game.cachePath(navMeshCacheName(level.name, tiles.key)), toBytes(tiles));
}

Status writeBakes(const Project& game, const PlayableLevel& level, const EditorRegistry& registry, Progress& progress)
{
    for (const BakeStep& step : registry.bakeSteps) {
        SKERRY_TRY(answer, step.run(level, {}, progress));
        if (const QString name = step.cacheName(level.name); !answer.json.isEmpty())
            SKERRY_CHECK(copyFile(level.assets->project().cachePath(name), game.cachePath(name)));
    }
    return {};
}

/// A project with no sources. Gives the warnings of its levels.
Result<Problems> writeGame(const QDir& target, const Project& project, const ExportRequest& request,
                           const EditorRegistry& registry, Progress& progress)
{
    SKERRY_TRY(first, project.findLevel(request.levelName));
    Fields settings = project.settings();
    settings.insert({{"name", project.title()}, {"start_level", first}});
    SKERRY_CHECK(writeFile(target.filePath("game/project.yaml"), Project::write(settings)));
    SKERRY_TRY(game, Project::open(target.filePath("game")));
    Problems warnings;
    const auto addLevel = [&](const PreparedLevel& prepared) -> Status {
        for (Problem problem : prepared.warnings) {
            if (problem.severity == Severity::Unwinnable && !request.allowUnwinnable) {
                problem.error.message += ' ' + Text::tr("To export it anyway, use --allow-unwinnable.");
                return problem.error;
            }
            if (std::ranges::count(warnings, problem) == 0)
                warnings.push_back(problem);
        }
        progress.begin(Text::tr("Exporting"), 0);
        SKERRY_CHECK(writeLevel(game, prepared, registry));
        return writeBakes(game, prepared.playable, registry, progress);
    };
    SKERRY_CHECK(forEachGameLevel(project, first, registry, progress, Rebake::Stale, addLevel));
    return warnings;
}

/// Whatever a user has put into an earlier export stays.
Status keepAddedFiles(const QDir& earlier, const QDir& target)
{
    const auto manifest = readFile(earlier.filePath(manifestName));
    const QStringList exported = QString::fromUtf8(manifest ? *manifest : QByteArray()).split('\n') << manifestName;
    for (const QString& file : filesIn(earlier)) {
        if (!exported.contains(file) && !target.exists(file))
            SKERRY_CHECK(copyFile(earlier.filePath(file), target.filePath(file)));
    }
    return {};
}

Status swapIn(const QDir& fresh, const QString& target, const QString& aside)
{
    const bool hadEarlier = QFileInfo::exists(target);
    if (hadEarlier && !QDir().rename(target, aside))
        return Error{Text::tr("The folder cannot be replaced. Check its permissions."), target};
    if (QDir().rename(fresh.path(), target))
        return {};
    if (hadEarlier)
        QDir().rename(aside, target);
    return Error{Text::tr("The export cannot be moved into place."), target};
}

} // namespace

Result<Problems> exportGame(const Project& project, const ExportRequest& request, const EditorRegistry& registry,
                            Progress& progress)
{
    const QFileInfo given(request.folder);
    const QFileInfo target(given.exists() ? given.canonicalFilePath() : QDir::cleanPath(given.absoluteFilePath()));
    const QDir earlier(target.filePath());
    const bool isEmptyFolder =
        target.isDir() && earlier.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    if (target.exists() && !isEmptyFolder && !earlier.exists(manifestName))
        return Error{
            Text::tr(
                "This is neither an empty folder nor an earlier export, so it is left alone. Choose another folder."),
            target.filePath()};

    QDir().mkpath(target.path());
    const QTemporaryDir workshop(target.path() + "/.exporting-XXXXXX");
    if (!workshop.isValid())
        return Error{Text::tr("The folder cannot be written: %1.").arg(workshop.errorString()), target.path()};
    const QDir fresh(workshop.filePath("new"));
    SKERRY_TRY(warnings, writeGame(fresh, project, request, registry, progress));
    SKERRY_CHECK(writePlayer(fresh));
    SKERRY_CHECK(writeFile(fresh.filePath(manifestName), filesIn(fresh).join('\n').toUtf8()));
    SKERRY_CHECK(keepAddedFiles(earlier, fresh));
    SKERRY_CHECK(progress.check());
    SKERRY_CHECK(swapIn(fresh, target.filePath(), workshop.filePath("old")));
    return warnings;
}

} // namespace skerry
