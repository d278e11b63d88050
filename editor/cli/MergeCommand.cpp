#include "editor/cli/Commands.h"
#include "editor/document/Merging.h"
#include "runtime/core/Files.h"

#include <QProcess>

namespace skerry {

namespace {

/// Our text with their values. Nothing if that would lose a comment that they wrote.
std::optional<QByteArray> mergeByProperty(const QStringList& paths, const ComponentCatalog& catalog)
{
    const auto base = LevelText::load(paths[0], catalog);
    const auto ours = LevelText::load(paths[1], catalog);
    const auto theirs = LevelText::load(paths[2], catalog);
    const auto merged =
        base && ours && theirs ? mergeLevels(base->stored(), ours->stored(), theirs->stored()) : std::nullopt;
    const auto text = merged ? ours->edited(*merged) : Error{};
    if (!text)
        return std::nullopt;
    for (const QByteArray& line : theirs->bytes().split('\n')) {
        const QByteArray comment = line.contains('#') ? line.mid(line.indexOf('#')).trimmed() : QByteArray();
        if (!base->bytes().contains(comment) && !text->bytes().contains(comment))
            return std::nullopt;
    }
    return text->bytes();
}

Result<Answer> runMerge(const CommandLine& line, const EditorRegistry& registry)
{
    const QStringList paths = line.positional();
    if (const auto merged = mergeByProperty(paths, registry.runtime.components)) {
        SKERRY_CHECK(writeFile(paths[1], *merged));
        return Answer{{}, {{"merged", true}}};
    }
    // Git's own merge marks the conflicts, or finds that there are none.
    const bool isClean = QProcess::execute("git", {"merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--",
                                                   paths[1], paths[0], paths[2]}) == 0;
    return Answer{{}, {{"merged", isClean}}, isClean ? ExitStatus::Done : ExitStatus::Problem};
}

} // namespace

CliCommand mergeCommand()
{
    return {"merge",
            "BASE OURS THEIRS",
            Text::tr("Merges two versions of a level into OURS, property by property. For git."),
            3,
            3,
            {},
            runMerge};
}

} // namespace skerry
