#include "editor/cli/Commands.h"
#include "editor/pipeline/Templates.h"

namespace skerry {

namespace {

Result<Answer> runNew(const CommandLine& line, const EditorRegistry& /*registry*/)
{
    SKERRY_TRY(project, createProject(line.positional().first(), line.value("template")));
    return Answer{Text::tr("Made a project in %1").arg(project.folder()), {{"project", project.folder()}}};
}

} // namespace

CliCommand newCommand()
{
    return {"new",
            "DIR [--template NAME]",
            Text::tr("Makes a project."),
            1,
            1,
            {{"template", Text::tr("basic (sun, sky and a player start), island or empty."), "NAME", defaultTemplate}},
            runNew};
}

} // namespace skerry
