#pragma once

#include "editor/pipeline/Preparing.h"

namespace skerry {

CliCommand newCommand();
CliCommand importCommand();
CliCommand formatCommand();
CliCommand bakeCommand();
CliCommand probeCommand(const EditorRegistry& registry);
CliCommand screenshotCommand();
CliCommand replayCommand();
CliCommand exportCommand();
CliCommand mergeCommand();
CliCommand referenceCommand();

/// Those above, and then the plugins'.
std::vector<CliCommand> allCommands(const EditorRegistry& registry);

/// Makes the application object that the command needs, and runs it. `argv[1]` is the command's name.
ExitStatus runCommand(const CliCommand& command, int& argc, char** argv, const EditorRegistry& registry);

QCommandLineOption levelOption();

/// Prepares a level of the project in `projectPath`, and prints its warnings.
Result<PreparedLevel> prepareAndWarn(const QString& projectPath, const QString& levelName,
                                     const EditorRegistry& registry, Rebake rebake = Rebake::Stale);

void printWarnings(const Problems& warnings);

/// "X,Y,Z".
std::optional<glm::vec3> parsePoint(const QString& text);

} // namespace skerry
