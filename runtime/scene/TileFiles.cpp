#include "runtime/scene/TileFiles.h"

#include "runtime/core/Files.h"

#include <QDir>
#include <QUrl>

namespace skerry {

namespace {

constexpr QLatin1String tileSuffix(".tile");

QString tileFolderName(const QString& levelPath)
{
    return "levels/" + QFileInfo(levelPath).fileName().section('.', 0, -3) + ".tiles";
}

/// An id is any text, slashes and dots included.
QString entityFolderName(const EntityId& id)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(id.text(), {}, "."));
}

} // namespace

Status readTiles(const QString& levelPath, Level& level)
{
    const QDir root = QFileInfo(levelPath).dir().filePath("../" + tileFolderName(levelPath));
    for (Entity& entity : level.entities)
        entity.tiles = {};
    for (const QFileInfo& folder : root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const EntityId id(QUrl::fromPercentEncoding(folder.fileName().toUtf8()));
        if (!level.entities.contains(id))
            continue;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({'*' + QString(tileSuffix)}, QDir::Files)) {
            SKERRY_TRY(bytes, readFile(file.filePath(), 64 * megabyte));
            level.entities[id].tiles.apply({{file.fileName().chopped(tileSuffix.size()), bytes}});
        }
    }
    return {};
}

FileChanges tileChanges(const QString& levelPath, const Level& before, const Level& after)
{
    const auto pathOf = [root = tileFolderName(levelPath)](const EntityId& id, const QString& tile) {
        return root + '/' + entityFolderName(id) + '/' + tile + tileSuffix;
    };
    FileChanges changes;
    for (const Level* level : {&before, &after}) {
        for (const auto& [id, entity] : level->entities.asKeyValueRange()) {
            if (entity.tiles.isEmpty())
                continue;
            const Tiles changed = after.entities.value(id).tiles.changesSince(before.entities.value(id).tiles);
            for (const auto& [name, bytes] : changed.asKeyValueRange())
                changes.insert(pathOf(id, name), bytes.isEmpty() ? std::nullopt : std::optional(bytes));
        }
    }
    return changes;
}

} // namespace skerry
