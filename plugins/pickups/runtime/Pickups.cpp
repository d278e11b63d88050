#include "plugins/pickups/runtime/Pickups.h"

#include "runtime/simulation/Gearing.h"

#include <QJsonArray>

namespace skerry {

namespace {

constexpr float hoverHeight = 0.9F;
constexpr float touchRadius = 0.7F;

bool touches(const Actor& actor, glm::vec3 center)
{
    const glm::vec3 gap =
        center - glm::clamp(center, actor.position(), actor.position() + up * actor.body.shape.height);
    const float reach = touchRadius + actor.body.shape.radius;
    return glm::dot(gap, gap) < reach * reach;
}

/// What it started with stays with it; what it has found is left for others.
void dropBelongings(World& world, Actor& actor)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const glm::vec3 place = actor.position() + up * 0.3F;
    world.dropLoot(traits.drops, place);
    if (!traits.carries.isEmpty() && !std::exchange(actor.hasDroppedCarried, true))
        world.dropItem(itemIdOf(traits.carries), place);

    std::vector<ItemId> held = actor.gear.pack;
    held.insert(held.end(), actor.gear.worn.begin(), actor.gear.worn.end());
    for (const CarriedWeapon& carried : actor.gear.weapons)
        held.push_back(carried.item);
    for (const ItemId item : held) {
        if (item == ItemId::None ||
            std::ranges::any_of(traits.gear, [&](const StartingItem& own) { return itemIdOf(own.item) == item; }))
            continue;
        discardItem(world, actor, item);
        world.looseItems().back().isDiscarded = false;
    }
}

QJsonObject toJson(const World& world, const LooseItem& item)
{
    return {{"item", world.items().find(item.item)->path.text()},
            {"amount", item.amount},
            {"discarded", item.isDiscarded},
            {"position", QJsonArray{item.position.x, item.position.y, item.position.z}}};
}

LooseItem* dropFromJson(World& world, const QJsonValue& json)
{
    const ItemId item = itemIdOf(AssetPath(json["item"].toString()));
    if (!world.items().find(item))
        return nullptr;
    const QJsonValue at = json["position"];
    LooseItem& loose = world.dropItem(item, {at[0].toDouble(), at[1].toDouble(), at[2].toDouble()},
                                      static_cast<float>(json["amount"].toDouble()));
    loose.isDiscarded = json["discarded"].toBool();
    return &loose;
}

} // namespace

Pickups::Pickups(World& world)
{
    Pickups::readLevel(world);
    mutableState().resize(m_sources.size());
    for (size_t index = 0; index < m_sources.size(); ++index)
        layOut(world, index);
}

void Pickups::readLevel(const World& world)
{
    m_sources.clear();
    for (const auto& placed : world.level().all<Pickup>()) {
        const glm::vec3 position = world.collision().unbury(placed.position());
        m_sources.push_back(
            {placed.id, placed.component, position,
             world.collision().raycast({position + up * 0.1F, -up}, 0.4F).has_value(),
             hashOf(placed.position(), placed.component.asset, placed.component.loot, placed.component.amount)});
    }
}

void Pickups::layOut(World& world, size_t index)
{
    const Source& source = m_sources[index];
    mutableState()[index].laidOutAs = source.settings;
    const size_t first = world.looseItems().size();
    if (source.pickup.loot.isEmpty())
        world.dropItem(itemIdOf(source.pickup.asset), source.position, source.pickup.amount);
    else
        world.dropLoot(source.pickup.loot, source.position);
    for (LooseItem& item : std::span(world.looseItems()).subspan(first)) {
        item.placed = static_cast<int>(index);
        item.isResting = true;
    }
}

void Pickups::tick(World& world)
{
    for (size_t index = 0; index < m_sources.size(); ++index) {
        PickupState& pickup = mutableState()[index];
        const bool isTuned = std::exchange(pickup.laidOutAs, m_sources[index].settings) != m_sources[index].settings;
        const auto isItsOwn = [&](const LooseItem& item) { return std::cmp_equal(item.placed, index); };
        const bool returns = std::exchange(pickup.ticksToReturn, std::max(0, pickup.ticksToReturn - 1)) == 1;
        if (returns || (isTuned && std::erase_if(world.looseItems(), isItsOwn) > 0))
            layOut(world, index);
    }
    // By index, since dropping may announce more.
    for (size_t i = 0; i < world.events().size(); ++i) { // NOLINT(modernize-loop-convert)
        Actor* dead = world.events()[i].name == events::died ? world.find(world.events()[i].actor) : nullptr;
        if (dead && dead->role != Role::Player)
            dropBelongings(world, *dead);
    }
    for (Actor& actor : world.actors()) {
        if (actor.intent.collects && actor.isAlive())
            collect(world, actor);
    }
}

void Pickups::collect(World& world, Actor& actor)
{
    const bool isPlayer = actor.role == Role::Player;
    std::vector<LooseId> taken;
    for (const LooseItem& item : world.looseItems()) {
        const glm::vec3 center = item.position + up * hoverHeight;
        if (!touches(actor, center) || !hasUseFor(world, actor, item.item))
            continue;
        const Item& kind = world.items().find(item.item)->item;
        const Source* source = sourceOf(item);
        // Only the player takes keys, or a level could not be won.
        if ((kind.type == ItemType::Key && !isPlayer) || (source && !world.isEnabled(source->entity)) ||
            !world.collision().isClearBetween(actor.chest(), center))
            continue;
        if (!isPlayer || !item.isDiscarded || world.offerUse(center, 3, Text::tr("Take %1").arg(kind.name)))
            taken.push_back(item.id);
    }
    for (const LooseId id : taken) {
        if (hasUseFor(world, actor, std::ranges::find(world.looseItems(), id, &LooseItem::id)->item))
            take(world, actor, id);
    }
}

void Pickups::take(World& world, Actor& actor, LooseId id)
{
    std::vector<LooseItem>& items = world.looseItems();
    const auto place = std::ranges::find(items, id, &LooseItem::id);
    const LooseItem item = *place;
    items.erase(place);
    const Source* source = sourceOf(item);
    if (source && std::ranges::count(items, item.placed, &LooseItem::placed) == 0)
        mutableState()[static_cast<size_t>(item.placed)].ticksToReturn = ticksIn(source->pickup.respawn);
    const KnownItem* known = world.items().find(item.item);
    if (!known)
        return;

    giveItem(world, actor, item.item, item.amount);
    Event event{.name = events::pickedUp,
                .actor = actor.id,
                .position = actor.chest(),
                .sound = source && !source->pickup.sound.isEmpty() ? source->pickup.sound : known->item.sound,
                .entity = source ? source->entity : EntityId(),
                .text = known->item.name};
    world.announce(event);
    event.sound = {};
    event.name = known->item.type == ItemType::Key ? events::keyTaken : events::healed;
    if (known->item.type == ItemType::Key || known->item.type == ItemType::Health)
        world.announce(event);
}

void Pickups::give(World& world, const EntityId& entity)
{
    Actor* player = world.player();
    for (const LooseItem& item : std::vector(world.looseItems())) {
        if (const Source* source = sourceOf(item); source && source->entity == entity && player && player->isAlive())
            take(world, *player, item.id);
    }
}

QJsonObject Pickups::progress(const World& world) const
{
    std::vector<QJsonArray> lying(m_sources.size());
    QJsonArray dropped;
    for (const LooseItem& item : world.looseItems()) {
        if (!world.items().find(item.item))
            continue;
        QJsonObject json = toJson(world, item);
        const Source* source = sourceOf(item);
        json["moved"] = !source || item.position != source->position || !source->pickup.loot.isEmpty();
        (source ? lying[static_cast<size_t>(item.placed)] : dropped).append(json);
    }
    // Those that lie as they were placed are left out, so that they follow an update of the level.
    QJsonObject changed;
    for (size_t index = 0; index < m_sources.size(); ++index) {
        if (lying[index].isEmpty() || lying[index].at(0)["moved"].toBool())
            changed[m_sources[index].entity.text()] = QJsonObject{
                {"lying", lying[index]}, {"respawn", static_cast<float>(state()[index].ticksToReturn) * tickSeconds}};
    }
    return {{"placed", changed}, {"dropped", dropped}};
}

bool Pickups::resume(World& world, const QJsonObject& progress)
{
    const QJsonObject changed = progress["placed"].toObject();
    std::erase_if(world.looseItems(), [&](const LooseItem& item) {
        return !sourceOf(item) || changed.contains(sourceOf(item)->entity.text());
    });
    for (size_t index = 0; index < m_sources.size(); ++index) {
        const QJsonValue saved = changed[m_sources[index].entity.text()];
        mutableState()[index].ticksToReturn =
            ticksIn(static_cast<float>(std::clamp(saved["respawn"].toDouble(), 0.0, 3600.0)));
        for (const QJsonValue json : saved["lying"].toArray()) {
            if (LooseItem* item = dropFromJson(world, json)) {
                item->placed = static_cast<int>(index);
                item->isResting = !m_sources[index].hasFloor;
            }
        }
    }
    for (const QJsonValue json : progress["dropped"].toArray())
        dropFromJson(world, json);
    return true;
}

} // namespace skerry
