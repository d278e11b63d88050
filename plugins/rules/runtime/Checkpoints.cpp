#include "plugins/rules/runtime/Checkpoints.h"

#include "plugins/rules/runtime/Perils.h"
#include "runtime/core/CommandLine.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/Sound.h"
#include "runtime/simulation/SavedGame.h"

namespace skerry {

PropertyTable<Checkpoint> Checkpoint::table()
{
    using Self = Checkpoint;
    return PropertyTable<Self>("checkpoint", Text::tr("Saves the game when the player comes by, who returns to here."))
        .vector3("size", &Self::size, {0.1F, 10000, "m"}, Text::tr("Of the box that notices the player."))
        .asset("model", &Self::model, Model::kind, Text::tr("Marks the place; with none it is unseen."))
        .asset("sound", &Self::sound, Sound::kind, Text::tr("Played on saving."));
}

Checkpoints::Checkpoints(World& world)
{
    Checkpoints::readLevel(world);
}

void Checkpoints::readLevel(const World& world)
{
    m_placed = world.level().all<Checkpoint>();
}

const Placed<Checkpoint>* Checkpoints::find(const EntityId& entity) const
{
    const auto found = std::ranges::find(m_placed, entity, &Placed<Checkpoint>::id);
    return found == m_placed.end() ? nullptr : &*found;
}

void Checkpoints::tick(World& world)
{
    const Actor* player = world.player();
    const auto touched = std::ranges::find_if(m_placed, [&](const Placed<Checkpoint>& checkpoint) {
        return player && zoneOf(checkpoint).isTouchedBy(*player) && world.isEnabled(checkpoint.id);
    });
    const EntityId entity = touched == m_placed.end() ? EntityId() : touched->id;
    if (std::exchange(mutableState().standsIn, entity) != entity && !entity.isEmpty())
        reach(world, entity);
}

void Checkpoints::reach(World& world, const EntityId& entity)
{
    const Actor* player = world.player();
    if (!player || !player->isAlive() || world.outcome() != Outcome::Playing)
        return;
    const Placed<Checkpoint>* checkpoint = find(entity);
    ReturnPoint& point = mutableState();
    point.entity = entity;
    point.spot = checkpoint ? checkpoint->position() : world.system<Perils>().state().position;
    point.yaw = checkpoint ? checkpoint->yaw() : world.camera().yaw;
    world.announce({.name = events::checkpointReached,
                    .actor = player->id,
                    .position = point.spot,
                    .sound = checkpoint ? checkpoint->component.sound : AssetPath(),
                    .message = Text::tr("Checkpoint"),
                    .entity = entity});
}

QJsonObject Checkpoints::progress(const World& /*world*/) const
{
    if (state().entity.isEmpty())
        return {};
    return {{"entity", state().entity.text()}, {"spot", toJson(state().spot)}, {"yaw", state().yaw}};
}

bool Checkpoints::resume(World& world, const QJsonObject& progress)
{
    const QJsonValue spot = progress["spot"];
    ReturnPoint& point = mutableState();
    point.entity = EntityId(progress["entity"].toString());
    point.spot = glm::vec3(spot[0].toDouble(), spot[1].toDouble(), spot[2].toDouble());
    point.yaw = wrapAngle(static_cast<float>(std::clamp(progress["yaw"].toDouble(), -1000.0, 1000.0)));
    if (const Placed<Checkpoint>* checkpoint = find(point.entity)) {
        point = {point.entity, checkpoint->position(), checkpoint->yaw(), point.entity};
    } else if (!world.level().entities.contains(point.entity) ||
               world.collision().bounds().distanceTo(point.spot) > 2 ||
               !world.collision().raycast({point.spot + up, -up}, 3)) {
        return false;
    }
    if (Actor* player = world.player()) {
        world.place(*player, point.spot);
        player->yaw = player->previousYaw = point.yaw;
        AimCamera camera = world.camera();

        camera.yaw = point.yaw;
        world.moveCamera(camera);
    }
    return true;
}

} // namespace skerry
