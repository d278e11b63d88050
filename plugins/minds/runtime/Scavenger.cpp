#include "plugins/minds/runtime/Npc.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr unsigned ticksBetweenThoughts = 30;

/// Keeps it from dithering between two goals that score alike.
constexpr float commitment = 0.06F;

struct Option {
    Goal goal = Goal::None;
    float score = 0;
    glm::vec3 place{};
    LooseId item = LooseId::None;
};

/// Scores every goal, each by its best instance, from 0 to about 1.
class GoalScorer {
public:
    GoalScorer(const Npc& npc, const Scavenging& memory)
        : m_npc(npc), m_memory(memory), m_health(npc.actor.health / mostHealth(npc.world, npc.actor))
    {
        for (size_t i = 0; i < m_options.size(); ++i)
            m_options[i].goal = static_cast<Goal>(i);
    }

    std::span<const Option> score(const Actor* target)
    {
        const MindTraits& traits = m_npc.traits;
        if (m_memory.hasFrontier)
            offer({Goal::Explore, traits.curiosity * (m_memory.isFrontierIndoors ? 0.2F : 0.12F), m_memory.frontier});
        if (m_memory.gunfire.ticksLeft > 0)
            offer({Goal::FollowGunfire, traits.curiosity * (0.25F + 0.2F * freshnessOf(m_memory.gunfire)),
                   m_memory.gunfire.position});
        if (betterInPack(m_npc) != ItemId::None)
            offer({Goal::Equip, 0.95F, m_npc.actor.position()});
        for (const Scavenging::SeenItem& seen : m_memory.items)
            scoreItem(seen);
        scoreFoes(target);
        return std::span(m_options).subspan(1);
    }

    static ItemId betterInPack(const Npc& npc)
    {
        const auto found = std::ranges::find_if(npc.actor.gear.pack, [&](ItemId id) {
            const KnownItem* known = npc.world.items().find(id);
            return known && isBetter(npc, known->item);
        });
        return found == npc.actor.gear.pack.end() ? ItemId::None : *found;
    }

private:
    static float freshnessOf(const Scavenging::Trace& trace)
    {
        return static_cast<float>(trace.ticksLeft) / Scavenging::traceTicks;
    }

    static bool isBetter(const Npc& npc, const Item& equipment)
    {
        const KnownItem* worn = npc.world.items().find(npc.actor.gear.worn[static_cast<size_t>(equipment.slot)]);
        return equipment.worth() > (worn ? worn->item.worth() : 0);
    }

    void offer(Option option)
    {
        if (option.score > 0 && option.goal == m_memory.goal && option.item == m_memory.item)
            option.score += commitment;
        if (Option& best = m_options[static_cast<size_t>(option.goal)]; option.score > best.score)
            best = option;
    }

    /// From 0 with three magazines to 1 with none. Nothing if no weapon of its takes that kind.
    std::optional<float> needFor(Ammo ammo) const
    {
        for (const CarriedWeapon& carried : m_npc.actor.gear.weapons) {
            const KnownItem* known = m_npc.world.items().find(carried.item);
            const auto shots = shotsLeft(m_npc.world, m_npc.actor, carried);
            if (known && known->weapon && known->weapon->ammo == ammo && shots)
                return std::max(0.0F, 1 - static_cast<float>(*shots) /
                                              static_cast<float>(3 * std::max(5, known->weapon->magazine)));
        }
        return std::nullopt;
    }

    void scoreItem(const Scavenging::SeenItem& seen)
    {
        if (seen.ticksShunned > 0 || !hasUseFor(m_npc.world, m_npc.actor, seen.item))
            return;
        const KnownItem& known = *m_npc.world.items().find(seen.item);
        const auto offerAs = [&](Goal goal, float worth) {
            offer({goal, worth / (1 + m_npc.distanceTo(seen.position) / 60), seen.position, seen.id});
        };
        const auto& weapons = m_npc.actor.gear.weapons;
        const float greed = m_npc.traits.greed;
        if (known.item.type == ItemType::Health) {
            offerAs(Goal::Heal, 1.5F * (1 - m_health));
        } else if (known.item.type == ItemType::Armour) {
            offerAs(Goal::Loot, 0.45F * greed);
        } else if (known.item.type == ItemType::Equipment && isBetter(m_npc, known.item)) {
            offerAs(Goal::Loot, 0.55F * greed);
        } else if (known.weapon && std::ranges::find(weapons, seen.item, &CarriedWeapon::item) == weapons.end()) {
            offerAs(Goal::Loot, (weapons.empty() ? 0.85F : 0.6F) * greed);
        } else if (known.weapon || known.item.type == ItemType::Ammo) {
            if (const auto need = needFor(known.weapon ? known.weapon->ammo : known.item.ammo))
                offerAs(Goal::FindAmmo, 0.25F + 0.65F * *need);
        }
    }

    void scoreFoes(const Actor* target)
    {
        const auto hasShots = [&](const CarriedWeapon& carried) {
            return shotsLeft(m_npc.world, m_npc.actor, carried) != 0;
        };
        const float arms = std::ranges::any_of(m_npc.actor.gear.weapons, hasShots) ? 1.1F : 0.85F;
        const float keenness =
            m_npc.actor.role == Role::Neutral ? 0 : m_npc.traits.boldness * arms * (0.3F + 0.5F * m_health);
        for (const Scavenging::Trace& trace : m_memory.foes)
            offer({Goal::Hunt, keenness * (0.35F + 0.25F * freshnessOf(trace)), trace.position});
        if (!target)
            return;
        offer({Goal::Hunt, keenness * (m_npc.mind.forced == ActorId::None ? 1 : 1.2F), target->position()});
        const float danger = m_npc.actor.role == Role::Neutral ? 1 : 1 - m_health;
        const float odds = 0.9F + 0.15F * static_cast<float>(m_npc.mind.targets.size());
        offer({Goal::Retreat, danger * odds / std::max(0.2F, m_npc.traits.boldness), m_npc.actor.position()});
    }

    const Npc& m_npc;
    const Scavenging& m_memory;
    float m_health;
    std::array<Option, static_cast<size_t>(Goal::Breach)> m_options;
};

void chooseGoal(Npc& npc, Scavenging& memory, const Actor* target)
{
    if (!memory.hasFrontier && npc.walker.spot)
        findFrontier(npc, memory);
    GoalScorer scorer(npc, memory);
    const std::span<const Option> options = scorer.score(target);
    Option best = std::ranges::max(options, {}, &Option::score);
    if (best.score <= 0)
        best = {};
    const bool isOnTheWay = best.item != LooseId::None || best.goal == Goal::FollowGunfire || best.goal == Goal::Hunt;
    const bool isSamePlace = glm::distance(best.place, memory.place) < 3;
    if (memory.goal == Goal::Breach && isOnTheWay && isSamePlace)
        return;

    const auto breach = isOnTheWay ? findBreach(npc, memory, best.place) : std::nullopt;
    const Goal goal = breach ? Goal::Breach : best.goal;
    const bool isNew = goal != memory.goal || best.item != memory.item;
    memory.place = best.place;
    if (!isNew)
        return;
    memory.goal = goal;
    memory.item = best.item;
    memory.breach = breach.value_or(Breach());
    memory.ticksOnGoal = memory.ticksAtEnd = 0;
    npc.walker.stop();
    npc.mind.mode = Mode::Scavenge;

    std::vector<Score> scores;
    for (const Option& option : options)
        scores.push_back({nameOf(option.goal), option.score});
    scores.push_back({nameOf(Goal::Breach), breach ? best.score + commitment : 0});
    npc.world.announceDecision({npc.actor.id, nameOf(goal),
                                npc.cause.isEmpty() ? QLatin1String("better_goal") : npc.cause, npc.mind.target,
                                best.place, std::move(scores)});
}

/// Strikes off what it was after, whether it has got there or cannot.
void dropGoal(Npc& npc, Scavenging& memory, bool isReached)
{
    if (memory.goal == Goal::Explore) {
        if (!memory.hasVisited(memory.frontier))
            memory.visited.push_back(Scavenging::cellOf(memory.frontier));
        memory.hasFrontier = false;
    } else if (memory.goal == Goal::FollowGunfire) {
        memory.gunfire.ticksLeft = 0;
    } else if (memory.goal == Goal::Hunt) {
        std::erase_if(memory.foes, [&](const Scavenging::Trace& trace) { return trace.position == memory.place; });
    } else if (memory.goal == Goal::Breach && !isReached) {
        memory.toughWalls.push_back(memory.breach.foot);
    }
    const auto seen = std::ranges::find(memory.items, memory.item, &Scavenging::SeenItem::id);
    if (seen != memory.items.end() && memory.goal != Goal::Breach)
        seen->ticksShunned = 30 * ticksPerSecond;
    memory.goal = Goal::None;
    npc.cause = QLatin1String(isReached ? "goal_reached" : "goal_failed");
}

/// Returns whether the goal was reached, once it is over.
std::optional<bool> pursueGoal(Npc& npc, Scavenging& memory, const Actor* target)
{
    ++memory.ticksOnGoal;
    if (memory.goal == Goal::Equip) {
        equipItem(npc.world, npc.actor, GoalScorer::betterInPack(npc));
        return true;
    }
    if (memory.goal == Goal::Breach) {
        if (memory.ticksOnGoal > ticksIn(10 + 3 * memory.breach.seconds) || !readyWeapon(npc))
            return false;
        return workOnBreach(npc, memory.breach) ? std::nullopt : std::optional(true);
    }
    if (target && (memory.goal == Goal::Hunt || memory.goal == Goal::Retreat)) {
        (memory.goal == Goal::Hunt ? fight : flee)(npc, *target);
        return std::nullopt;
    }
    if (memory.goal == Goal::Retreat)
        return true;

    npc.mind.mode = Mode::Scavenge;
    const bool isFetching = memory.item != LooseId::None;
    npc.goTo(memory.place, npc.traits.speed * (memory.goal == Goal::Explore ? 0.7F : 1), isFetching ? 0.2F : 1.2F);
    if (isFetching && std::ranges::find(memory.items, memory.item, &Scavenging::SeenItem::id) == memory.items.end())
        return true;
    if (!npc.walker.isDone() && npc.walker.stuckSeconds < 4) {
        memory.ticksAtEnd = 0;
        return std::nullopt;
    }
    // The navmesh may be about to follow a change, and an item by a wall takes some last steps.
    if (isFetching && npc.distanceTo(memory.place) < 2.5F) {
        npc.walker.leavesMesh = true;
        npc.actor.intent.velocity =
            directionOf(flattened(memory.place - npc.actor.position())) * (npc.traits.speed / 2);
    }
    if (npc.walker.errand == Walker::Errand::Arrived && !isFetching)
        return true;
    return ++memory.ticksAtEnd > ticksPerSecond ? std::optional(false) : std::nullopt;
}

} // namespace

void scavenge(Npc& npc, const Actor* target)
{
    if (npc.mind.scavenging.empty())
        npc.mind.scavenging.emplace_back();
    Scavenging& memory = npc.mind.scavenging.front();
    npc.actor.intent.collects = true;
    rememberSurroundings(npc, memory);
    if (!npc.cause.isEmpty() || npc.hasTurn(ticksBetweenThoughts))
        chooseGoal(npc, memory, target);
    if (memory.goal == Goal::None)
        return;
    if (const auto isReached = pursueGoal(npc, memory, target)) {
        dropGoal(npc, memory, *isReached);
        chooseGoal(npc, memory, target);
    }
    if (!target && npc.hasTurn(ticksBetweenThoughts) && memory.goal != Goal::Breach)
        npc.actor.intent.reload = readyWeapon(npc) != nullptr;
}

} // namespace skerry
