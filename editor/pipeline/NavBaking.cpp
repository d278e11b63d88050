#include "editor/pipeline/NavBaking.h"

#include "runtime/navigation/NavTileBuilder.h"
#include "runtime/scene/CacheFile.h"

#include <QElapsedTimer>

#include <tbb/parallel_for.h>

#include <map>

namespace skerry {

namespace {

/// More than one, so that undoing an edit or leaving it unsaved seldom needs a bake.
constexpr int bakesKeptPerLevel = 8;

} // namespace

QString NavBake::summary() const
{
    return Text::tr("Navmesh: %1 polygons in %2 tiles, of which %3 were baked in %4 s.")
        .arg(navMesh->polygonCount())
        .arg(navMesh->tiles().tiles.size())
        .arg(tilesBaked)
        .arg(seconds, 0, 'f', 2);
}

Result<NavBake> bakeNavMesh(const NavPlan& plan, const NavTiles& earlier, Progress& progress)
{
    QElapsedTimer clock;
    clock.start();
    std::map<Hash, QByteArray> reusable;
    for (const NavTile& tile : earlier.tiles)
        reusable[tile.key] = tile.data;

    NavTiles baked{plan.key, NavGrid(plan.settings).tileSize(), {}};
    std::vector<size_t> stale;
    for (const NavPlan::Tile& tile : plan.tiles) {
        const auto found = reusable.find(tile.key);
        if (found == reusable.end())
            stale.push_back(baked.tiles.size());
        baked.tiles.push_back({tile.key, found == reusable.end() ? QByteArray() : found->second});
    }

    progress.begin(Text::tr("Baking the navmesh"), static_cast<int>(stale.size()));
    std::vector<Result<QByteArray>> built(stale.size(), QByteArray());
    tbb::parallel_for(size_t{0}, stale.size(), [&](size_t i) {
        if (!progress.isCancelled())
            built[i] = buildNavTile(plan.settings, plan.tiles[stale[i]]);
        progress.advance();
    });
    SKERRY_CHECK(progress.check());
    for (size_t i = 0; i < stale.size(); ++i) {
        if (!built[i])
            return built[i].error();
        baked.tiles[stale[i]].data = *built[i];
    }
    SKERRY_TRY(navMesh, NavMesh::link(std::move(baked)));
    return NavBake{navMesh, static_cast<int>(stale.size()), static_cast<double>(clock.nsecsElapsed()) * 1e-9};
}

Result<NavBake> bakeCachedNavMesh(const Project& project, const QString& levelName, const NavPlan& plan,
                                  const std::shared_ptr<const NavMesh>& loaded, Rebake rebake, Progress& progress)
{
    const QString path = project.cachePath(navMeshCacheName(levelName, plan.key));
    const QFileInfoList bakes = QFileInfo(path).dir().entryInfoList(QDir::Files, QDir::Time);
    NavTiles earlier;
    if (rebake == Rebake::Stale) {
        if (loaded && loaded->tiles().key == plan.key && QFileInfo::exists(path))
            return NavBake{loaded};
        if (auto cached = readCached<NavTiles>(path)) {
            SKERRY_TRY(navMesh, NavMesh::link(std::move(*cached)));
            return NavBake{navMesh};
        }
        earlier = loaded ? loaded->tiles() : readCached<NavTiles>(bakes.value(0).filePath()).value_or(NavTiles());
    }

    SKERRY_TRY(bake, bakeNavMesh(plan, earlier, progress));
    for (const QFileInfo& old : bakes.mid(bakesKeptPerLevel - 1))
        QFile::remove(old.filePath());
    SKERRY_CHECK(writeCacheFile(path, toBytes(bake.navMesh->tiles())));
    return bake;
}

} // namespace skerry
