#include "editor/cli/Commands.h"

#include "runtime/render/Graphics.h"

#include <QGuiApplication>

namespace skerry {

std::vector<CliCommand> allCommands(const EditorRegistry& registry)
{
    std::vector<CliCommand> commands{newCommand(),           importCommand(),     formatCommand(), bakeCommand(),
                                     probeCommand(registry), screenshotCommand(), replayCommand(), exportCommand(),
                                     mergeCommand(),         referenceCommand()};
    commands.insert(commands.end(), registry.commands.begin(), registry.commands.end());
    return commands;
}

ExitStatus runCommand(const CliCommand& command, int& argc, char** argv, const EditorRegistry& registry)
{
    CommandLine line("skerry " + command.name + ' ' + command.arguments, command.summary, command.options);
    if (const auto status = line.parse(argumentsOf(argc, argv).mid(1), command.fewestArguments, command.mostArguments))
        return *status;
    if (const Status display = checkDisplay(); command.needsDisplay && !display)
        return line.finish(display.error());
    configureGraphics();
    const std::unique_ptr<QCoreApplication> application(command.needsDisplay ? new QGuiApplication(argc, argv)
                                                                             : new QCoreApplication(argc, argv));
    return line.finish(command.run(line, registry));
}

QCommandLineOption levelOption()
{
    return {"level", Text::tr("Use this level instead of the start level."), "NAME"};
}

Result<PreparedLevel> prepareAndWarn(const QString& projectPath, const QString& levelName,
                                     const EditorRegistry& registry, Rebake rebake)
{
    SKERRY_TRY(project, Project::open(projectPath));
    Progress progress;
    SKERRY_TRY(prepared, prepareLevel(project, levelName, registry, progress, rebake));
    printWarnings(prepared.warnings);
    return prepared;
}

void printWarnings(const Problems& warnings)
{
    for (const Problem& warning : warnings)
        printMessage(Error{Text::tr("warning: %1").arg(warning.error.message), warning.error.file, warning.error.line}
                         .toString());
}

std::optional<glm::vec3> parsePoint(const QString& text)
{
    const QStringList parts = text.split(',');
    glm::vec3 point{};
    bool isPoint = parts.size() == 3;
    for (int axis = 0; axis < 3 && isPoint; ++axis) {
        point[axis] = parts[axis].toFloat(&isPoint);
        isPoint = isPoint && std::abs(point[axis]) <= 1e6F;
    }
    return isPoint ? std::optional(point) : std::nullopt;
}

} // namespace skerry
