#include "editor/cli/Commands.h"
#include "editor/document/Transaction.h"
#include "editor/pipeline/AssetCopying.h"

#include <QJsonArray>

namespace skerry {

namespace {

Result<Answer> runImport(const CommandLine& line, const EditorRegistry& registry)
{
    SKERRY_TRY(project, Project::open(line.positional().first()));
    // Opened first, so that a broken level stops the command before anything is copied.
    std::optional<Document> document;
    if (line.has("place")) {
        SKERRY_TRY(name, project.findLevel(line.value("level")));
        SKERRY_TRY(file, LevelFile::load(project.levelPath(name), registry.runtime.components));
        document.emplace(file, registry.runtime.components);
    }

    AssetStore store(project, registry.runtime.assetKinds);
    Progress progress;
    SKERRY_TRY(added, importFiles(line.positional().mid(1), store, registry, progress));

    QJsonArray descriptions;
    QStringList paths;
    for (const auto& [asset, description] : added) {
        descriptions.append(description);
        paths.append(asset.path.text());
        for (const QString& missing : store.find(asset)->missing)
            printMessage(Text::tr("%1: warning: '%2' is missing or unreadable.").arg(asset.path.text(), missing));
        if (const auto entity = document ? entityForAsset(asset, store, registry) : std::nullopt) {
            Transaction transaction(*document, {});
            transaction.add(*entity);
            transaction.commit();
        }
    }
    if (document)
        SKERRY_CHECK(document->save());
    return Answer{paths.join('\n'), {{"assets", descriptions}}};
}

} // namespace

CliCommand importCommand()
{
    return {"import",
            "PROJECT FILE... [--place]",
            Text::tr("Copies models, heightmaps and sounds into assets/, with the files that they name."),
            2,
            std::numeric_limits<int>::max(),
            {{"place", Text::tr("Also add each to the level, at the origin.")}, levelOption()},
            runImport};
}

} // namespace skerry
