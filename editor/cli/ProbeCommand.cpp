#include "editor/cli/Commands.h"
#include "runtime/navigation/PathFinder.h"

#include <QJsonArray>

namespace skerry {

namespace {

QString describePath(const Path& path, const PathFinder& finder, glm::vec3 goal)
{
    if (path.isComplete)
        return Text::tr("The path is %1 m long and has %2 points.")
            .arg(path.length(), 0, 'f', 2)
            .arg(path.points.size());
    if (path.points.empty())
        return Text::tr("There is no path: the start is not on the navmesh.");
    if (!finder.nearestPoint(goal))
        return Text::tr("There is no path: the goal is not on the navmesh.");
    const float rest = glm::distance(path.points.back(), goal);
    if (path.ranOutOfNodes)
        return Text::tr("The search reached its limit %1 m from the goal. Try two points that are nearer.")
            .arg(rest, 0, 'f', 2);
    return Text::tr("There is no path: the nearest that one gets is %1 m from the goal.").arg(rest, 0, 'f', 2);
}

Result<Answer> runProbe(const CommandLine& line, const EditorRegistry& registry)
{
    const auto from = parsePoint(line.value("from"));
    const auto to = parsePoint(line.value("to"));
    if (line.positional().first() != "path" || !from || !to)
        return line.wrongUsage(Text::tr("Give 'path', and both points as three numbers with commas between them."));
    SKERRY_TRY(prepared, prepareAndWarn(line.positional().last(), line.value("level"), registry));

    const PathFinder finder(prepared.playable.navMesh, PathFinder::mostNodes);
    const Path path = finder.findPath(*from, *to);
    QJsonArray points;
    for (const glm::vec3& point : path.points)
        points.append(toJson(point));
    const QString message = describePath(path, finder, *to);
    return Answer{message,
                  {{"complete", path.isComplete}, {"length", path.length()}, {"points", points}, {"message", message}},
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
            {{"from", Text::tr("The start."), "X,Y,Z"}, {"to", Text::tr("The goal."), "X,Y,Z"}, levelOption()},
            runProbe};
}

} // namespace skerry
