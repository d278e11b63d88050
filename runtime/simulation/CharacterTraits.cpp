#include "runtime/simulation/CharacterTraits.h"

namespace skerry {

void CharacterTraits::applyRolePreset()
{
    switch (role) {
    case Role::Player:
    case Role::Ally:
        model = AssetPath("kit/hero.glb");
        height = 1.8F;
        health = 100;
        speed = 5.5F;
        damage = 20;
        reach = 1.5F;
        strikeTime = 0.45F;
        break;
    case Role::Boss:
        model = AssetPath("kit/warden.glb");
        height = 3.2F;
        health = 300;
        speed = 3.8F;
        damage = 22;
        reach = 1.8F;
        strikeTime = 1.6F;
        noticeRadius = 20;
        forgetRadius = 40;
        heavyInterval = 7;
        break;
    case Role::Neutral:
        model = AssetPath("kit/villager.glb");
        speed = 4;
        break;
    case Role::Enemy:
        break;
    }
    applyProfilePreset();
}

glm::mat4 CharacterTraits::modelTransform(const Model& body, glm::vec3 feet, float yaw) const
{
    // Models face +Z, as glTF has it; characters face -Z.
    return uprightTransform(feet, yaw + pi, height / std::max(0.01F, body.bounds().max.y));
}

std::optional<EntityId> findPlayerEntity(const Level& level)
{
    if (const auto starts = level.all<PlayerStart>(); !starts.empty())
        return starts.front().id;
    for (const auto& character : level.all<PlacedCharacter>()) {
        if (character.component.role == Role::Player)
            return character.id;
    }
    return std::nullopt;
}

Level withPlayer(Level level)
{
    if (findPlayerEntity(level))
        return level;
    QString id = "player";
    while (level.entities.contains(EntityId(id)))
        id += '_';
    level.entities[EntityId(id)].components.insert(typeOf<PlayerStart>().name, {});
    return level;
}

} // namespace skerry
