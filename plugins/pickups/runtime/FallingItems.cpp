#include "plugins/pickups/runtime/FallingItems.h"

#include "plugins/pickups/runtime/Pickups.h"

namespace skerry {

namespace {

constexpr float probeHeight = 0.1F;

/// By then the navmesh has followed whatever made it fall.
constexpr int ticksBeforeCheck = ticksPerSecond;

bool isKey(const World& world, const LooseItem& item)
{
    const KnownItem* known = world.items().find(item.item);
    return known && known->item.type == ItemType::Key;
}

bool mayHaveLostFloor(const World& world, const LooseItem& item)
{
    const auto* source = world.system<Pickups>().sourceOf(item);
    return (!source || source->hasFloor) && std::ranges::any_of(world.changedRegions(), [&](const Bounds& region) {
               return region.distanceTo(item.position) < 0.5F;
           });
}

void fallOneTick(const CollisionWorld& collision, LooseItem& item)
{
    item.fallSpeed = std::min(50.0F, item.fallSpeed + gravity * tickSeconds);
    const Ray down{item.position + up * probeHeight, -up};
    const float reach = probeHeight + item.fallSpeed * tickSeconds;
    const auto floor = collision.raycast(down, reach + 0.01F);
    item.isResting = floor.has_value();
    if (!floor || std::abs(*floor - probeHeight) > 0.01F)
        item.position = down.at(floor.value_or(reach));
    if (floor)
        item.fallSpeed = 0;
}

bool canWalkTo(const World& world, glm::vec3 from, glm::vec3 item)
{
    const Path path = world.paths().findPath(from, item);
    return path.ranOutOfNodes || (!path.points.empty() && glm::distance(path.points.back(), item) < 1.2F);
}

/// To where it was placed if that still stands, or else as near to where it fell from as the player can walk.
void returnKey(World& world, LooseItem& key, glm::vec3 from)
{
    const auto* source = world.system<Pickups>().sourceOf(key);
    const Actor* player = world.player();
    if (source && world.collision().raycast({source->position + up * probeHeight, -up}, 0.4F) &&
        !world.collision().isDeadly(source->position)) {
        key.position = source->position;
    } else if (player) {
        const Path path =
            world.paths().findPath(player->position(), world.paths().nearestPoint(from, glm::vec3(32)).value_or(from));
        key.position = world.collision().unbury(path.points.empty() ? player->position() : path.points.back());
    }
    key.fallSpeed = 0;
    key.isResting = true;
    world.announce(
        {.name = events::appeared, .position = key.position + up, .message = Text::tr("A lost key has come back")});
}

} // namespace

void FallingItems::tick(World& world)
{
    const CollisionWorld& collision = world.collision();
    const bool hasChanges = !world.changedRegions().empty();
    bool hasLosses = false;
    for (LooseItem& item : world.looseItems()) {
        if (item.isResting)
            item.position += collision.carriedMotion({0.15F, 0}, item.position);
        if (item.isResting && !(hasChanges && mayHaveLostFloor(world, item)))
            continue;
        const glm::vec3 from = item.position;
        const bool wasResting = item.isResting;
        fallOneTick(collision, item);
        if (wasResting && item.isResting)
            continue;
        if (!isKey(world, item))
            hasLosses = hasLosses || collision.isDeadly(item.position);
        else if (std::ranges::count(state(), item.id, &FallenKey::item) == 0)
            mutableState().push_back({item.id, from});
    }
    if (hasLosses)
        std::erase_if(world.looseItems(),
                      [&](const LooseItem& item) { return collision.isDeadly(item.position) && !isKey(world, item); });
    checkKeys(world);
}

void FallingItems::checkKeys(World& world)
{
    for (FallenKey fallen : std::exchange(mutableState(), {})) {
        const auto key = std::ranges::find(world.looseItems(), fallen.item, &LooseItem::id);
        if (key == world.looseItems().end())
            continue;
        if (world.collision().isDeadly(key->position)) {
            returnKey(world, *key, fallen.from);
        } else if (!key->isResting || ++fallen.ticksAtRest < ticksBeforeCheck) {
            mutableState().push_back(fallen);
        } else if (world.player() && !canWalkTo(world, world.player()->position(), key->position)) {
            // Behind a gate that is still shut, a key is where it belongs if it can be walked to from where it fell.
            const bool hasStayed = glm::distance(fallen.from, key->position) < 1 &&
                                   world.paths().nearestPoint(key->position, glm::vec3(1));
            if (!hasStayed)
                returnKey(world, *key, fallen.from);
        }
    }
}

} // namespace skerry
