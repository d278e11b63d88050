#include "editor/cli/Commands.h"
#include "editor/pipeline/GameLevels.h"
#include "runtime/navigation/NavMesh.h"

namespace skerry {

namespace {

Result<Answer> runBake(const CommandLine& line, const EditorRegistry& registry)
{
    if (const QString what = line.positional().value(1, "navmesh"); what != "navmesh")
        return line.wrongUsage(Text::tr("'%1' cannot be baked. %2").arg(what, suggestion(what, {"navmesh"})));
    SKERRY_TRY(project, Project::open(line.positional().first()));
    QStringList levels;
    QStringList summaries;
    QJsonObject navMesh;
    const auto add = [&](const QString& figure, auto amount) {
        navMesh[figure] = navMesh[figure].toDouble() + static_cast<double>(amount);
    };
    const auto addLevel = [&](const PreparedLevel& prepared) {
        printWarnings(prepared.warnings);
        const NavBake& bake = prepared.bake;
        summaries.append(levels.isEmpty() ? bake.summary() : prepared.playable.name + ": " + bake.summary());
        levels.append(prepared.playable.name);
        add("seconds", bake.seconds);
        add("tiles", bake.navMesh->tiles().tiles.size());
        add("tiles_baked", bake.tilesBaked);
        add("polygons", bake.navMesh->polygonCount());
        add("islands", bake.navMesh->layer().islands().count());
        add("links", bake.navMesh->layer().islands().links().size());
        return Status();
    };
    Progress progress;
    SKERRY_CHECK(forEachGameLevel(project, line.value("level"), registry, progress,
                                  line.has("force") ? Rebake::All : Rebake::Stale, addLevel));
    return Answer{
        summaries.join('\n'),
        {{"seconds", navMesh.value("seconds")}, {"navmesh", navMesh}, {"levels", QJsonArray::fromStringList(levels)}}};
}

} // namespace

CliCommand bakeCommand()
{
    return {"bake",
            "PROJECT [navmesh] [--force]",
            Text::tr("Imports and bakes what is stale."),
            1,
            2,
            {{"force", Text::tr("Bake everything again.")}, levelOption()},
            runBake};
}

} // namespace skerry
