#include "editor/document/Clipboard.h"

#include "editor/document/Arranging.h"
#include "runtime/scene/Prefabs.h"

#include <QDataStream>

namespace skerry {

namespace {

/// Tiles are not text, so they travel beside it.
constexpr auto tilesType = "application/x-skerry-tiles";
using TilesByEntity = QMap<QString, Tiles>;

} // namespace

std::unique_ptr<QMimeData> copySelection(const Document& document)
{
    const Entities copy = detachedCopy(document, document.selection());
    TilesByEntity tiles;
    for (const auto& [id, entity] : copy.asKeyValueRange()) {
        if (!entity.tiles.isEmpty())
            tiles.insert(id.text(), entity.tiles.all());
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << tiles;

    auto data = std::make_unique<QMimeData>();
    const Entities stored = PrefabResolver(document.level().prefabs, document.catalog()).collapse(copy);
    data->setText(QString::fromUtf8(LevelText::write({stored}, document.catalog())));
    data->setData(tilesType, bytes);
    return data;
}

Status paste(Document& document, const QMimeData& data)
{
    const QString name = Text::tr("Clipboard");
    QByteArray bytes = data.text().toUtf8();
    SKERRY_TRY(root, parseYaml(bytes, name));
    if (!root.find("entities"))
        bytes = "entities: " + root.toFlowText().toUtf8();
    SKERRY_TRY(text, LevelText::parse(bytes, name, document.catalog()));

    Prefabs prefabs = document.level().prefabs;
    for (const Entity& entity : text.stored().entities) {
        if (entity.has<PrefabLink>())
            SKERRY_CHECK(loadPrefab(document.file().projectFolder(), entity.get<PrefabLink>().source,
                                    document.catalog(), prefabs));
    }
    Entities entities = PrefabResolver(prefabs, document.catalog()).expand(text.stored().entities);

    TilesByEntity tiles;
    QDataStream stream(data.data(tilesType));
    stream >> tiles;
    for (auto [id, entity] : entities.asKeyValueRange())
        entity.tiles = TileSet(tiles.value(id.text()));
    return addCopies(document, entities, Text::tr("Paste"));
}

} // namespace skerry
