#include "editor/document/Recovery.h"

#include "editor/document/Transaction.h"
#include "runtime/core/Files.h"
#include "runtime/core/Hash.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace skerry {

namespace {

constexpr int recoveryFormat = 1;

QDir recoveryFolder(const QString& levelPath)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/skerry/unsaved/" +
           toHex(hashOf(QFileInfo(levelPath).canonicalFilePath()));
}

QCborMap toCbor(const Tiles& changes)
{
    QCborMap map;
    for (const auto& [name, bytes] : changes.asKeyValueRange())
        map.insert(name, bytes);
    return map;
}

TileSet withChanges(TileSet tiles, const QCborMap& changes)
{
    for (const auto& [name, bytes] : changes)
        tiles.apply({{name.toString(), bytes.toByteArray()}});
    return tiles;
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document),
      m_path(recoveryFolder(document.file().path()).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".cbor")),
      m_lock(m_path + ".lock")
{
    QDir().mkpath(QFileInfo(m_path).path());
    m_lock.tryLock(0);
    m_thread.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(1500);
    m_timer.callOnTimeout(this, &Recovery::writeInBackground);

    connect(&document, &Document::entitiesChanged, this, [this](const EntityIds& ids) {
        for (const EntityId& id : ids)
            m_changed.insert(id);
        // Not restarted by further edits, or a long drag would put the write off for ever.
        if (!m_timer.isActive())
            m_timer.start();
    });
    connect(&document, &Document::saved, this, [this] {
        m_changed.clear();
        m_timer.stop();
        m_thread.waitForDone();
        QFile::remove(m_path);
    });
}

Recovery::~Recovery()
{
    m_thread.waitForDone();
    QFile::remove(m_path);
    m_lock.unlock();
    QDir().rmdir(QFileInfo(m_path).path());
}

std::optional<QString> Recovery::findAbandoned(const QString& levelPath)
{
    for (const QFileInfo& file : recoveryFolder(levelPath).entryInfoList({"*.cbor"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock(0))
            return file.filePath();
    }
    return std::nullopt;
}

std::function<Status()> Recovery::makeWriter() const
{
    const Level& level = m_document.level();
    const Level& saved = m_document.file().level();
    Level changed;
    QCborArray removed;
    for (const EntityId& id : m_changed) {
        if (!level.entities.contains(id) && saved.entities.contains(id))
            removed.append(id.text());
        else if (level.entities.contains(id) &&
                 (!saved.entities.contains(id) || saved.entities[id] != level.entities[id]))
            changed.entities.insert(id, level.entities[id]);
    }
    changed.prefabs = level.prefabs;
    changed.prefabs.removeIf([&](Prefabs::iterator prefab) { return saved.prefabs.value(prefab.key()) == *prefab; });

    return [changed, removed, saved, catalog = m_document.catalog(), path = m_path]() -> Status {
        if (changed == Level() && removed.isEmpty()) {
            QFile::remove(path);
            return {};
        }
        QCborMap tiles;
        for (const auto& [id, entity] : changed.entities.asKeyValueRange())
            tiles.insert(id.text(), toCbor(entity.tiles.changesSince(saved.entities.value(id).tiles)));
        QCborMap prefabs;
        for (const auto& [source, entities] : changed.prefabs.asKeyValueRange())
            prefabs.insert(source.text(), LevelText::write({entities}, catalog));
        const QCborMap content{{"format", recoveryFormat},
                               {"entities", LevelText::write(changed, catalog)},
                               {"removed", removed},
                               {"tiles", tiles},
                               {"prefabs", prefabs}};
        return writeFile(path, content.toCborValue().toCbor());
    };
}

void Recovery::writeInBackground()
{
    m_thread.start([this, write = makeWriter()] {
        if (const Status written = write(); !written)
            QMetaObject::invokeMethod(this, [this, written] { Q_EMIT failed(written.error()); }, Qt::QueuedConnection);
    });
}

Status Recovery::restore(const QString& abandoned)
{
    SKERRY_TRY(bytes, readFile(abandoned));
    const QCborValue content = QCborValue::fromCbor(bytes);
    if (content["format"].toInteger() != recoveryFormat)
        return Error{Text::tr("The unsaved work is damaged, or from a newer Skerry."), abandoned};
    SKERRY_TRY(text, LevelText::parse(content["entities"].toByteArray(), abandoned, m_document.catalog()));

    const Level level = m_document.level();
    Prefabs prefabs = level.prefabs;
    for (const auto& [source, prefabText] : content["prefabs"].toMap()) {
        SKERRY_TRY(prefab, LevelText::parse(prefabText.toByteArray(), abandoned, m_document.catalog()));
        prefabs.insert(AssetPath(source.toString()), prefab.stored().entities);
    }

    Level restored = level;
    for (const QCborValue id : content["removed"].toArray())
        restored.entities.remove(EntityId(id.toString()));
    for (const auto& [id, entity] : text.stored().entities.asKeyValueRange())
        restored.entities.insert(id, entity)->tiles =
            withChanges(level.entities.value(id).tiles, content["tiles"][id.text()].toMap());
    // The level may have changed on disk since, and lost a parent.
    for (const EntityId& id : restored.entities.keys()) {
        if (restored.objectionToParent(id, restored.entities[id].parent()))
            restored.entities[id].placement.remove("parent");
    }

    Transaction transaction(m_document, Text::tr("Restore Unsaved Work"));
    transaction.setPrefabs(prefabs);
    SKERRY_CHECK(transaction.replace(statesBetween(level.entities, restored.entities)));
    transaction.commit();
    m_thread.waitForDone();
    SKERRY_CHECK(makeWriter()());
    QFile::remove(abandoned);
    return {};
}

} // namespace skerry
