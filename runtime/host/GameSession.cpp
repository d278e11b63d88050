#include "runtime/host/GameSession.h"

namespace skerry {

GameSession::GameSession(PlayableLevel level, const RuntimeRegistry& registry, uint64_t seed)
    : m_world(std::move(level), registry, seed), m_recording{m_world.playable().name, seed}, m_isReplay(false)
{
    checkHash();
}

GameSession::GameSession(PlayableLevel level, const RuntimeRegistry& registry, Recording replay)
    : m_world(std::move(level), registry, replay.seed), m_recording(std::move(replay)), m_isReplay(true)
{
    checkHash();
}

void GameSession::tick(const TickInput& input)
{
    if (isReplayOver())
        return;
    if (!m_isReplay)
        m_recording.inputs.push_back(input);
    m_world.tick(m_recording.inputs[m_world.ticks()]);
    checkHash();
}

void GameSession::checkHash()
{
    const int ticks = m_world.ticks();
    if (!m_isReplay && ticks % ticksPerSecond == 0)
        m_recording.hashes[ticks] = m_world.hash();
    else if (m_isReplay && !m_divergedAt && m_recording.hashes.contains(ticks) &&
             m_recording.hashes[ticks] != m_world.hash())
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
    recording.hashes.emplace(m_world.ticks(), m_world.hash());
    return recording;
}

Answer GameSession::report() const
{
    const QString hash = toHex(m_world.hash());
    const QString outcome = outcomeName(m_world.outcome());
    Answer answer{Text::tr("%1 ticks, %2, hash %3.").arg(QString::number(m_world.ticks()), outcome, hash),
                  {{"ticks", m_world.ticks()},
                   {"hash", hash},
                   {"outcome", outcome},
                   {"diverged", m_divergedAt.has_value()},
                   {"cut_short", m_recording.isCutShort}}};
    if (m_recording.isCutShort)
        answer.text += ' ' + Text::tr("The recording is cut short; it was played up to the cut.");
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
