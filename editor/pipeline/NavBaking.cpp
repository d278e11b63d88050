#include "editor/pipeline/NavBaking.h"

#include "runtime/navigation/NavMarks.h"
#include "runtime/navigation/NavTileBuilder.h"
#include "runtime/scene/CacheFile.h"

#include <QElapsedTimer>

namespace skerry {

namespace {

/// More than one, so that undoing an edit or leaving it unsaved seldom needs a bake.
constexpr int bakesKeptPerLevel = 8;

/// Detour drops a link that it cannot join without a word.
Problems checkLinks(const NavPlan& plan, const NavMesh& navMesh)
{
    const float tolerance = plan.settings.agentRadius + plan.settings.agentClimb + 1;
    Problems problems;
    for (const PlacedLink& placed : plan.links) {
        const auto isThisOne = [&](const NavIslands::Link& link) {
            return (link.flags & navFlags::placedByHand) &&
                   glm::distance(link.leap.from, placed.leap.from) < tolerance &&
                   glm::distance(link.leap.to, placed.leap.to) < tolerance;
        };
        if (std::ranges::any_of(navMesh.layer().islands().links(), isThisOne) ||
            (!problems.empty() && problems.back().entity == placed.entity))
            continue;
        const QString message =
            glm::length(flattened(placed.leap.to - placed.leap.from)) > NavLink::longest
                ? Text::tr("This link is not used: it is longer than %1 m.").arg(NavLink::longest)
                : Text::tr("This link is not used: one of its ends is not on the navmesh. Move it onto open ground.");
        problems.push_back({Severity::Warning, placed.entity, {message}, "loose_nav_link"});
    }
    return problems;
}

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
    SKERRY_TRY(built, buildNavTiles(plan, earlier, progress));
    SKERRY_TRY(navMesh, NavMesh::link(std::move(built.tiles)));
    return NavBake{navMesh, built.freshCount, static_cast<double>(clock.nsecsElapsed()) * 1e-9,
                   checkLinks(plan, *navMesh)};
}

Result<NavBake> bakeCachedNavMesh(const Project& project, const QString& levelName, const NavPlan& plan,
                                  const std::shared_ptr<const NavMesh>& loaded, Rebake rebake, Progress& progress)
{
    const QString path = project.cachePath(navMeshCacheName(levelName, plan.key));
    const QFileInfoList bakes = QFileInfo(path).dir().entryInfoList(QDir::Files, QDir::Time);
    NavTiles earlier;
    if (rebake == Rebake::Stale) {
        if (loaded && loaded->tiles().key == plan.key && QFileInfo::exists(path))
            return NavBake{loaded, 0, 0, checkLinks(plan, *loaded)};
        if (auto cached = readCached<NavTiles>(path)) {
            SKERRY_TRY(navMesh, NavMesh::link(std::move(*cached)));
            return NavBake{navMesh, 0, 0, checkLinks(plan, *navMesh)};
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
