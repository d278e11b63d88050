#include "plugins/rules/runtime/Roster.h"

#include "runtime/simulation/Gearing.h"

namespace skerry {

QJsonObject Roster::progress(const World& world) const
{
    // One that is missing among the actors has died and been cleared away.
    QJsonObject characters;
    for (const auto& [id, entity] : world.level().entities.asKeyValueRange()) {
        if (entity.has<PlacedCharacter>())
            characters[id.text()] = QJsonObject{{"health", 0}};
    }
    for (const Actor& actor : world.actors()) {
        if (const QString source = world.sourceOf(actor).text(); characters.contains(source))
            characters[source] =
                QJsonObject{{"health", actor.health}, {"role", roleNames()[static_cast<int>(actor.role)]}};
    }
    QJsonObject json{{"characters", characters}};
    if (const Actor* player = world.player()) {
        json["gear"] = gearToJson(world, *player);
        json["keys"] = player->keys;
    }
    return json;
}

bool Roster::resume(World& world, const QJsonObject& progress)
{
    const QJsonObject characters = progress["characters"].toObject();
    const auto savedOf = [&](const Actor& actor) {
        return actor.role == Role::Player ? QJsonObject() : characters[world.sourceOf(actor).text()].toObject();
    };
    world.removeActors([&](const Actor& actor) { return savedOf(actor)["health"].toDouble(1) <= 0; });
    for (Actor& actor : world.actors()) {
        const QJsonObject saved = savedOf(actor);
        actor.health = std::min(actor.health, static_cast<float>(saved["health"].toDouble(actor.health)));
        if (const auto role = static_cast<int>(roleNames().indexOf(saved["role"].toString())); role > 0)
            actor.role = static_cast<Role>(role);
    }
    if (Actor* player = world.player(); player && progress.contains("gear")) {
        gearFromJson(world, *player, progress["gear"].toObject());
        player->keys = std::clamp(progress["keys"].toInt(), 0, 1000);
        // Or a game that was saved at death's door could not be won.
        player->health = std::max(player->health, mostHealth(world, *player) / 2);
    }
    return true;
}

} // namespace skerry
