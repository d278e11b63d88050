#include "editor/cli/Commands.h"
#include "runtime/navigation/NavMesh.h"

namespace skerry {

namespace {

Result<Answer> runBake(const CommandLine& line, const EditorRegistry& registry)
{
    if (const QString what = line.positional().value(1, "navmesh"); what != "navmesh")
        return line.wrongUsage(Text::tr("'%1' cannot be baked. %2").arg(what, suggestion(what, {"navmesh"})));
    SKERRY_TRY(prepared, prepareAndWarn(line.positional().first(), line.value("level"), registry,
                                        line.has("force") ? Rebake::All : Rebake::Stale));
    const NavBake& bake = prepared.bake;
    const QJsonObject navMesh{{"seconds", bake.seconds},
                              {"tiles", std::ssize(bake.navMesh->tiles().tiles) * 1LL},
                              {"tiles_baked", bake.tilesBaked},
                              {"polygons", bake.navMesh->polygonCount()},
                              {"islands", static_cast<int>(bake.navMesh->layer().islands().count())},
                              {"links", static_cast<int>(bake.navMesh->layer().islands().links().size())}};
    return Answer{bake.summary(), {{"seconds", bake.seconds}, {"navmesh", navMesh}}};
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
