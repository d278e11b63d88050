#include "runtime/host/SaveSlot.h"

#include "runtime/core/Files.h"

#include <QStandardPaths>
#include <QUrl>

namespace skerry {

namespace {

Result<SavedGame> readSavedGame(const QString& path)
{
    SKERRY_TRY(bytes, readFile(path, 256 * megabyte));
    return SavedGame::parse(bytes, path);
}

} // namespace

SaveSlot::SaveSlot(const Project& project, Kind kind)
{
    // By the title, which an export keeps wherever it is put.
    const QString game = QString::fromLatin1(QUrl::toPercentEncoding(project.title(), " ", ".").left(200));
    m_path = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/skerry/saves/" + game +
             (kind == Kind::Player ? "/game.json" : "/trial.json");
}

bool SaveSlot::exists() const
{
    return m_writing.valid() || QFileInfo::exists(m_path);
}

Result<SavedGame> SaveSlot::read()
{
    if (m_writing.valid())
        m_writing.wait();
    return readSavedGame(m_path);
}

void SaveSlot::write(const SavedGame& game)
{
    m_writing = std::async(std::launch::async, [game, path = m_path, earlier = std::move(m_writing)]() -> Status {
        if (earlier.valid())
            earlier.wait();
        // One that cannot be read here may be a newer version's.
        if (QFileInfo(path).isFile() && !readSavedGame(path))
            SKERRY_CHECK(copyFile(path, path + ".unread"));
        return writeFile(path, game.toBytes());
    });
}

std::optional<Error> SaveSlot::takeFailure()
{
    if (!m_writing.valid() || m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    const Status status = m_writing.get();
    return status ? std::nullopt : std::optional(status.error());
}

} // namespace skerry
