#include "editor/cli/Commands.h"
#include "runtime/core/Files.h"

#include <QJsonArray>

namespace skerry {

namespace {

Result<Answer> runFormat(const CommandLine& line, const EditorRegistry& registry)
{
    SKERRY_TRY(project, Project::open(line.positional().first()));
    printWarnings(project.warnings());

    // All are read before any is written, so that one broken file leaves the project as it was.
    QMap<QString, QByteArray> texts{{project.settingsPath(), project.reformatted()}};
    QStringList paths = project.levelAndPrefabFiles();
    if (line.has("level")) {
        SKERRY_TRY(name, project.findLevel(line.value("level")));
        paths = {project.levelPath(name)};
    }
    for (const QString& path : paths) {
        if (path.endsWith(".level.yaml"))
            SKERRY_CHECK(LevelFile::load(path, registry.runtime.components));
        SKERRY_TRY(file, LevelText::load(path, registry.runtime.components));
        printWarnings(file.warnings());
        SKERRY_TRY(formatted, file.reformatted());
        texts.insert(file.path(), formatted.bytes());
    }

    QStringList changed;
    for (const auto& [path, text] : texts.asKeyValueRange()) {
        SKERRY_TRY(current, readFile(path));
        if (current == text)
            continue;
        SKERRY_CHECK(writeFile(path, text));
        changed.append(QDir(project.folder()).relativeFilePath(path));
    }
    return Answer{changed.join('\n'), {{"changed", QJsonArray::fromStringList(changed)}}};
}

} // namespace

CliCommand formatCommand()
{
    return {"format", "PROJECT", Text::tr("Rewrites the project's files in the editor's own layout, keeping comments."),
            1,        1,         {{"level", Text::tr("Format this level and no other."), "NAME"}},
            runFormat};
}

} // namespace skerry
