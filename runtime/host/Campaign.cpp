#include "runtime/host/Campaign.h"

#include "runtime/simulation/Gearing.h"

namespace skerry {

Campaign::Campaign(std::unique_ptr<GameSession> session, const Project& project, LevelLoader loadLevel,
                   SaveSlot::Kind slot)
    : m_session(std::move(session)), m_settings(tableOf<ProjectSettings>().read(project.settings())),
      m_firstLevel(world().playable().name), m_loadLevel(std::move(loadLevel)), m_slot(project, slot),
      m_start{m_firstLevel}, m_latest(m_start)
{}

Campaign::~Campaign()
{
    m_progress.cancel();
}

void Campaign::tick(TickInput input)
{
    input.commands.insert(input.commands.begin(), m_commands.begin(), m_commands.end());
    m_commands.clear();
    m_session->tick(input);
    hearTick();
}

void Campaign::hearTick()
{
    if (m_session->isReplay())
        return;
    const auto& happened = world().events();
    const auto has = [&](QLatin1String name) { return std::ranges::count(happened, name, &Event::name) > 0; };
    if (has(events::restarted) && !has(events::resumed))
        m_latest = m_start;

    if (has(events::ended) && world().outcome() == Outcome::Won) {
        const auto left = std::ranges::find(happened, events::levelLeft, &Event::name);
        const QString next = left == happened.end() || left->text.isEmpty() ? nextLevel() : left->text;
        if (next.isEmpty())
            return;
        m_latest = {next, world().player() ? gearToJson(world(), *world().player()) : QJsonObject()};
        m_slot.write(m_latest);
        if (left != happened.end())
            load(m_latest);
    } else if (has(events::checkpointReached) && world().outcome() == Outcome::Playing) {
        m_latest = {m_start.level, m_start.gear, progressOf(world())};
        m_slot.write(m_latest);
    }
}

void Campaign::restartFromCheckpoint()
{
    send({.name = resumeCommand, .text = QString::fromUtf8(m_latest.toBytes())});
}

void Campaign::restartLevel()
{
    m_latest = m_start;
    restartFromCheckpoint();
}

void Campaign::startNewGame()
{
    if (m_start.level != m_firstLevel) {
        load({m_firstLevel});
    } else if (m_session->ticks() > 0) {
        m_start.gear = {};
        restartLevel();
    }
}

Status Campaign::continueSavedGame()
{
    SKERRY_TRY(game, m_slot.read());
    load(game);
    return {};
}

QString Campaign::nextLevel() const
{
    const auto listed = std::ranges::find(m_settings.levels, world().playable().name, &ListedLevel::level);
    return std::distance(listed, m_settings.levels.end()) > 1 ? std::next(listed)->level : QString();
}

QString Campaign::levelTitle() const
{
    const auto listed = std::ranges::find(m_settings.levels, world().playable().name, &ListedLevel::level);
    return listed == m_settings.levels.end() ? QString() : listed->title;
}

void Campaign::load(SavedGame game)
{
    m_destination = std::move(game);
    m_loading =
        std::async(std::launch::async, [this, wanted = m_destination] { return m_loadLevel(wanted, m_progress); });
}

std::optional<Status> Campaign::finishLoading()
{
    if (!isLoading() || m_loading.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    auto level = m_loading.get();
    if (!level)
        return Status(level.error());
    m_latest = m_destination;
    m_start = {m_latest.level, m_latest.gear};
    m_commands.clear();
    m_session->enter(*std::move(level), m_latest);
    hearTick();
    return Status();
}

} // namespace skerry
