#include "runtime/host/GameSession.h"

namespace skerry {

GameSession::GameSession(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed)
    : m_world(std::in_place, std::move(level), registry, seed), m_recording{world().playable().name, seed},
      m_isReplay(false)
{
    checkHash();
}

GameSession::GameSession(PlayableLevel level, const RuntimeRegistry& registry, Recording replay, LevelLoader loadLevel)
    : m_world(std::in_place, std::move(level), registry, replay.seed), m_recording(std::move(replay)),
      m_loadLevel(std::move(loadLevel)), m_isReplay(true)
{
    checkHash();
}

void GameSession::tick(const TickInput& input)
{
    if (isReplayOver())
        return;
    if (!m_isReplay)
        m_recording.inputs.push_back(input);
    const TickInput& recorded = m_recording.inputs[static_cast<size_t>(m_ticks)];
    for (const Command& command : recorded.commands) {
        if (!m_isReplay || command.name != enterLevelCommand)
            continue;
        if (const Status status = loadReplayedLevel(command); !status) {
            m_failure = status.error();
            m_divergedAt = m_divergedAt.value_or(m_ticks);
            return;
        }
    }
    m_world->tick(recorded);
    ++m_ticks;
    checkHash();
}

void GameSession::enter(PlayableLevel level, const SavedGame& game)
{
    replaceWorld(std::move(level));
    tick({{}, {{.name = enterLevelCommand, .text = QString::fromUtf8(game.toBytes())}}});
}

Status GameSession::loadReplayedLevel(const Command& command)
{
    SKERRY_TRY(game, SavedGame::parse(command.text.toUtf8()));
    if (!m_loadLevel)
        return Error{Text::tr("The level '%1' cannot be loaded here.").arg(game.level)};
    Progress progress;
    SKERRY_TRY(level, m_loadLevel(game, progress));
    replaceWorld(std::move(level));
    return {};
}

void GameSession::replaceWorld(PlayableLevel level)
{
    const RuntimeRegistry registry = world().registry();
    m_world.emplace(std::move(level), registry, m_recording.seed);
    ++m_levelsEntered;
}

void GameSession::checkHash()
{
    const int ticks = m_ticks;
    if (!m_isReplay && ticks % ticksPerSecond == 0)
        m_recording.hashes[ticks] = world().hash();
    else if (m_isReplay && !m_divergedAt && m_recording.hashes.contains(ticks) &&
             m_recording.hashes[ticks] != world().hash())
        m_divergedAt = ticks;
}

void GameSession::runToEndOfReplay()
{
    while (m_isReplay && !isReplayOver())
        tick({});
}

Recording GameSession::recording() const
{
    Recording recording = m_recording;
    recording.hashes.emplace(m_ticks, world().hash());
    return recording;
}

Answer GameSession::report() const
{
    const QString hash = toHex(world().hash());
    const QString outcome = outcomeName(world().outcome());
    Answer answer{Text::tr("%1 ticks, %2, hash %3.").arg(QString::number(m_ticks), outcome, hash),
                  {{"ticks", m_ticks},
                   {"hash", hash},
                   {"outcome", outcome},
                   {"diverged", m_divergedAt.has_value()},
                   {"cut_short", m_recording.isCutShort}}};
    if (m_recording.isCutShort)
        answer.text += ' ' + Text::tr("The recording is cut short; it was played up to the cut.");
    if (m_failure)
        answer.text += ' ' + m_failure->toString();
    if (m_divergedAt) {
        answer.text +=
            ' ' + Text::tr("This is not the recorded run: it differs by tick %1. The level or Skerry has changed.")
                      .arg(*m_divergedAt);
        answer.json["diverged_at"] = *m_divergedAt;
        answer.status = ExitStatus::Problem;
    }
    return answer;
}

} // namespace skerry
