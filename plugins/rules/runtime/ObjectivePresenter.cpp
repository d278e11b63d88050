#include "plugins/rules/runtime/ObjectivePresenter.h"

#include "plugins/rules/runtime/Counting.h"
#include "plugins/rules/runtime/Referee.h"
#include "plugins/rules/runtime/Switchboard.h"
#include "runtime/simulation/Goal.h"

namespace skerry {

namespace {

std::vector<glm::vec3> keyPlaces(const World& world)
{
    std::vector<glm::vec3> places;
    for (const LooseItem& loose : world.looseItems()) {
        if (const KnownItem* known = world.items().find(loose.item); known && known->item.type == ItemType::Key)
            places.push_back(loose.position);
    }
    return places;
}

std::vector<glm::vec3> actorPlaces(const World& world, const std::function<bool(const Actor&)>& counts)
{
    std::vector<glm::vec3> places;
    for (const Actor& actor : world.actors()) {
        if (actor.isAlive() && counts(actor))
            places.push_back(actor.position());
    }
    return places;
}

/// A character is followed as it moves.
std::vector<glm::vec3> entityPlaces(const World& world, const EntityId& entity)
{
    if (!world.level().entities.contains(entity))
        return {};
    if (world.level().entities[entity].has<PlacedCharacter>())
        return actorPlaces(world, [&](const Actor& actor) { return world.sourceOf(actor) == entity; });
    return {glm::vec3(world.level().worldTransform(entity)[3])};
}

std::optional<int> secondsShown(const World& world)
{
    const auto& timers = world.system<Timers>();
    for (size_t i = 0; i < timers.placed().size(); ++i) {
        const int ticks = timers.state()[i].ticksLeft;
        if (timers.placed()[i].component.isShown && ticks > 0 && world.isEnabled(timers.placed()[i].id))
            return (ticks + ticksPerSecond - 1) / ticksPerSecond;
    }
    return std::nullopt;
}

} // namespace

std::vector<glm::vec3> ObjectivePresenter::unsolvedPuzzles(const World& world)
{
    if (!m_puzzles) {
        m_puzzles.emplace();
        for (const auto& [id, entity] : world.level().entities.asKeyValueRange()) {
            if (isPuzzle(entity))
                m_puzzles->push_back(id);
        }
    }
    std::vector<glm::vec3> places;
    for (const EntityId& id : *m_puzzles) {
        if (!world.system<Switchboard>().isSolved(id) && world.isEnabled(id))
            places.emplace_back(world.level().worldTransform(id)[3]);
    }
    return places;
}

void ObjectivePresenter::draw(const World& world, float blend, Frame& frame)
{
    const auto& referee = world.system<Referee>();
    const LevelProgress& progress = referee.state();
    const std::optional<Rules>& rules = referee.rules();
    Goal& goal = frame.shared<Goal>() = {progress.keys, rules ? rules->keys : 0};
    if (world.outcome() != Outcome::Playing)
        return;
    goal.secondsLeft = secondsShown(world);

    std::vector<glm::vec3> places;
    if (!progress.objective.isEmpty() || !rules) {
        goal.objective = progress.objective;
        places = entityPlaces(world, progress.objectiveAt);
    } else if (!progress.hasAllKeys && rules->keys > 0) {
        goal.objective = rules->keys == 1 ? Text::tr("Find the key") : Text::tr("Find the %1 keys").arg(rules->keys);
        places = keyPlaces(world);
    } else if (rules->win == WinCondition::Boss) {
        goal.objective = Text::tr("Defeat the boss");
        places = actorPlaces(world, [](const Actor& actor) { return actor.role == Role::Boss; });
    } else if (rules->win == WinCondition::Puzzles) {
        const auto [done, total] = puzzleTally(world);
        goal.objective =
            total == 1 ? Text::tr("Solve the puzzle") : Text::tr("Solve the puzzles: %1 of %2").arg(done).arg(total);
        places = unsolvedPuzzles(world);
    }
    if (!places.empty() && (!progress.objective.isEmpty() || (rules && rules->showsTheWay)))
        goal.place = std::ranges::min(places, {},
                                      [&](glm::vec3 place) { return glm::distance(place, world.camera().position); });

    for (const Actor& actor : world.actors()) {
        if (!rules || actor.role != Role::Boss || !actor.isAlive())
            continue;
        const glm::vec3 crown = actor.positionBetweenTicks(blend) + up * (actor.body.shape.height + 1);
        frame.add(m_beam, m_light, {rodTransform(crown, crown + up * 50.0F, 0.5F), {0.55F, 0.15F, 1, 0.3F}});
    }
}

} // namespace skerry
