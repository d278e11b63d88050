#include "editor/cli/Commands.h"
#include "runtime/navigation/NavMesh.h"

#include <QJsonArray>

namespace skerry {

namespace {

Result<Answer> runProbe(const CommandLine& line, const EditorRegistry& registry)
{
    const auto from = parsePoint(line.value("from"));
    const auto to = parsePoint(line.value("to"));
    if (line.positional().first() != "path" || !from || !to)
        return line.wrongUsage(Text::tr("Give 'path', and both points as three numbers with commas between them."));
    SKERRY_TRY(prepared, prepareAndWarn(line.positional().last(), line.value("level"), registry));

    const NavTiles& baked = prepared.playable.navMesh->tiles();
    QStringList sizes;
    for (const AgentSize& size : baked.sizes)
        sizes.append(size.name);
    const QString size = line.has("size") ? line.value("size") : sizes.first();
    if (!sizes.contains(size))
        return line.wrongUsage(Text::tr("The navmesh has no size '%1'. %2").arg(size, suggestion(size, sizes)));

    const PathFinder finder(prepared.playable.navMesh, PathFinder::mostNodes,
                            static_cast<SizeClass>(sizes.indexOf(size)));
    const Path path = finder.findPath(*from, *to, line.has("walk") ? Agility() : baked.jumper);
    QJsonArray points;
    for (const glm::vec3& point : path.points)
        points.append(toJson(point));
    const QString message = finder.describe(path, *to);
    return Answer{message,
                  {{"complete", path.isComplete},
                   {"length", path.length()},
                   {"points", points},
                   {"leaps", static_cast<int>(path.leaps.size())},
                   {"message", message}},
                  path.isComplete ? ExitStatus::Done : ExitStatus::Problem};
}

} // namespace

CliCommand probeCommand()
{
    return {"probe",
            "path PROJECT --from X,Y,Z --to X,Y,Z",
            Text::tr("Finds the path that a character would take."),
            2,
            2,
            {{"from", Text::tr("The start."), "X,Y,Z"},
             {"to", Text::tr("The goal."), "X,Y,Z"},
             {"size", Text::tr("The size of agent; the standard one if left out."), "NAME"},
             {"walk", Text::tr("Take no jump or drop.")},
             levelOption()},
            runProbe};
}

} // namespace skerry
