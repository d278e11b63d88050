#pragma once

#include "runtime/simulation/SavedGame.h"

#include <future>

namespace skerry {

/// The file of one saved game. It is written in the background, and whole or not at all.
class SaveSlot {
public:
    /// Trial runs, such as the editor's, have a slot apart from the player's own.
    enum class Kind : uint8_t { Player, Trial };

    SaveSlot(const Project& project, Kind kind);

    const QString& path() const { return m_path; }
    bool exists() const;

    Result<SavedGame> read();
    void write(const SavedGame& game);

    /// Why the latest write failed, once.
    std::optional<Error> takeFailure();

private:
    QString m_path;
    std::future<Status> m_writing;
};

} // namespace skerry
