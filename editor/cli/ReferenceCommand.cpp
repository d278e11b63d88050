#include "editor/cli/Commands.h"
#include "editor/pipeline/Reference.h"

namespace skerry {

namespace {

Result<Answer> runReference(const CommandLine& /*line*/, const EditorRegistry& registry)
{
    const QString page = componentReference(registry.runtime).trimmed();
    return Answer{page, {{"markdown", page}}};
}

} // namespace

CliCommand referenceCommand()
{
    return {"reference", {}, Text::tr("Lists every component and property, as Markdown."), 0, 0, {}, runReference};
}

} // namespace skerry
