#include "editor/cli/Commands.h"
#include "runtime/navigation/NavMesh.h"

#include <QJsonArray>

namespace skerry {

namespace {

Result<Answer> runProbe(const CommandLine& line, const EditorRegistry& registry)
{
    const QString what = line.positional().first();
    if (registry.probes.contains(what))
        return registry.probes[what].run(line, registry);
    if (what != "path")
        return line.wrongUsage(
            Text::tr("'%1' cannot be probed. %2").arg(what, suggestion(what, registry.probes.keys() << "path")));
    const auto from = parsePoint(line.value("from"));
    const auto to = parsePoint(line.value("to"));
    if (!from || !to)
        return line.wrongUsage(Text::tr("Give both points as three numbers with commas between them."));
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

CliCommand probeCommand(const EditorRegistry& registry)
{
    CliCommand command{"probe",
                       "path PROJECT --from X,Y,Z --to X,Y,Z | light PROJECT --at X,Y,Z --normal X,Y,Z",
                       Text::tr("Finds the path that a character would take, or the baked light on a surface."),
                       2,
                       2,
                       {{"from", Text::tr("The start."), "X,Y,Z"},
                        {"to", Text::tr("The goal."), "X,Y,Z"},
                        {"size", Text::tr("The size of agent; the standard one if left out."), "NAME"},
                        {"walk", Text::tr("Take no jump or drop.")},
                        levelOption()},
                       runProbe};
    for (const ProbeEntry& probe : registry.probes)
        command.options += probe.options;
    return command;
}

} // namespace skerry
