#include "plugins/rules/runtime/Referee.h"

#include <algorithm>

namespace skerry {

namespace {

bool awaitsKeys(const World& world, const Actor& actor)
{
    return actor.role == Role::Boss && actor.isDormant && world.isEnabled(world.sourceOf(actor));
}

} // namespace

Tally puzzleTally(const World& world)
{
    const auto& tallies = world.registry().tallies;
    const auto count = tallies.find(QStringLiteral("puzzles"));
    return count == tallies.end() ? Tally() : (*count)(world);
}

Referee::Referee(World& world)
{
    Referee::readLevel(world);
    for (Actor& actor : world.actors())
        actor.isDormant = actor.isDormant || (m_rules && actor.role == Role::Boss);
}

void Referee::readLevel(const World& world)
{
    if (const auto allRules = world.level().all<Rules>(); !allRules.empty())
        m_rules = allRules.front().component;
}

void Referee::tick(World& world)
{
    if (const Actor* player = world.player(); player && !player->isAlive())
        end(world, Outcome::Died);
    countKeys(world);
    if (!m_rules)
        return;

    LevelProgress& progress = mutableState();
    if (progress.keys >= m_rules->keys && !progress.hasAllKeys)
        world.announce({events::allKeysFound});
    if (std::ranges::count(world.events(), events::allKeysFound, &Event::name) > 0 &&
        !std::exchange(progress.hasAllKeys, true))
        wakeBosses(world);

    for (const Actor& actor : world.actors())
        progress.hasBossDied = progress.hasBossDied || (actor.role == Role::Boss && actor.health <= 0);
    if (progress.hasAllKeys && isWon(world))
        end(world, Outcome::Won);
}

bool Referee::isWon(const World& world) const
{
    if (m_rules->win == WinCondition::Boss)
        return state().hasBossDied && std::ranges::none_of(world.actors(), [](const Actor& actor) {
                   return actor.role == Role::Boss && actor.health > 0;
               });
    if (m_rules->win == WinCondition::Puzzles) {
        const Tally puzzles = puzzleTally(world);
        return puzzles.total > 0 && puzzles.done == puzzles.total;
    }
    return m_rules->win == WinCondition::Keys;
}

void Referee::end(World& world, Outcome outcome, const QString& message) const
{
    if (world.outcome() != Outcome::Playing)
        return;
    const AssetPath Rules::* sound = outcome == Outcome::Won ? &Rules::victorySound : &Rules::defeatSound;
    world.end(outcome, m_rules ? (*m_rules).*sound : AssetPath());
    if (!message.isEmpty())
        world.announce({.name = events::ended, .message = message});
}

void Referee::setObjective(const QString& text, const EntityId& place)
{
    mutableState().objective = text;
    mutableState().objectiveAt = place;
}

void Referee::countKeys(World& world)
{
    // Everyone's, so that keys are not lost when another character becomes the player.
    int held = 0;
    for (const Actor& actor : world.actors())
        held += actor.keys;
    if (held <= state().keys)
        return;
    mutableState().keys = held;
    if (m_rules && held <= m_rules->keys)
        world.announce({.name = events::keyCounted, .message = Text::tr("Key %1 of %2").arg(held).arg(m_rules->keys)});
}

void Referee::wakeBosses(World& world) const
{
    bool hasWoken = false;
    for (Actor& actor : world.actors()) {
        if (awaitsKeys(world, actor)) {
            actor.isDormant = false;
            world.announce({events::appeared, actor.id, actor.chest()});
            hasWoken = true;
        }
    }
    if (hasWoken)
        world.announce({events::bossWoke, ActorId::None, world.camera().position, m_rules->bossSound,
                        m_rules->bossMessage.isEmpty() ? Text::tr("The boss has awoken!") : m_rules->bossMessage});
}

QJsonObject Referee::progress(const World& /*world*/) const
{
    return {{"keys", state().keys},
            {"has_all_keys", state().hasAllKeys},
            {"has_boss_died", state().hasBossDied},
            {"objective", state().objective},
            {"objective_at", state().objectiveAt.text()}};
}

bool Referee::resume(World& world, const QJsonObject& progress)
{
    mutableState() = {progress["keys"].toInt(), progress["has_all_keys"].toBool(), progress["has_boss_died"].toBool(),
                      progress["objective"].toString(), EntityId(progress["objective_at"].toString())};
    for (Actor& actor : world.actors())
        actor.isDormant = actor.isDormant && !(state().hasAllKeys && awaitsKeys(world, actor));
    return true;
}

} // namespace skerry
