#include "editor/cli/Commands.h"
#include "editor/pipeline/Exporting.h"

namespace skerry {

namespace {

Result<Answer> runExport(const CommandLine& line, const EditorRegistry& registry)
{
    SKERRY_TRY(project, Project::open(line.positional().first()));
    const QString folder = QDir::cleanPath(QFileInfo(line.positional().last()).absoluteFilePath());
    Progress progress;
    SKERRY_TRY(warnings,
               exportGame(project, {folder, line.value("level"), line.has("allow-unwinnable")}, registry, progress));
    printWarnings(warnings);
    return Answer{Text::tr("Exported. Start the game with %1/play").arg(folder),
                  {{"folder", folder}, {"play", folder + "/play"}}};
}

} // namespace

CliCommand exportCommand()
{
    return {"export",
            "PROJECT DIR [--allow-unwinnable]",
            Text::tr("Writes the standalone game; DIR/play starts it."),
            2,
            2,
            {{"allow-unwinnable", Text::tr("Export even a level that cannot be won.")}, levelOption()},
            runExport};
}

} // namespace skerry
