#include "editor/document/PlayTuning.h"

#include "editor/document/Placing.h"
#include "editor/document/Transaction.h"
#include "runtime/simulation/CharacterTraits.h"
#include "runtime/simulation/WorldCommands.h"

namespace skerry {

std::vector<TunedProperty> tunedProperties(const Level& level, const Level& tuned)
{
    std::vector<TunedProperty> found;
    for (const auto& [id, entity] : tuned.entities.asKeyValueRange()) {
        const Entity original = level.entities.value(id, entity);
        for (const QString& component :
             original == entity ? QStringList() : QStringList{QString()} + entity.components.keys()) {
            const Fields before = original.fieldsOf(component);
            const Fields after = entity.fieldsOf(component);
            QStringList names = before.keys() + after.keys();
            names.removeDuplicates();
            for (const QString& name : names) {
                if (!after.contains(name))
                    found.push_back({id, component, name, std::nullopt});
                else if (!before.contains(name) || before[name] != after[name])
                    found.push_back({id, component, name, after[name]});
            }
        }
    }
    return found;
}

Status keepTunedProperties(Document& document, const std::vector<TunedProperty>& kept, const EditFollowers& followers)
{
    Transaction transaction(document, Text::tr("Keep Changes from Play"));
    for (const auto& [entity, component, property, value] : kept) {
        const Entity before = document.level().entities.value(entity);
        SKERRY_CHECK(transaction.set(entity, component, property, value));
        if (followers.contains(component))
            SKERRY_CHECK(
                transaction.replace({{entity, followers[component](before, document.level().entities[entity])}}));
    }
    transaction.commit();
    return {};
}

std::vector<Command> tuningCommands(const Document& live, const EntityId& id, const Entity& before)
{
    const Entity now = live.level().entities.value(id);
    std::vector<Command> commands;
    for (const QString& component : QStringList{QString()} + now.components.keys()) {
        if (now.fieldsOf(component) != before.fieldsOf(component))
            commands.push_back(tuneCommand(id, *live.typeNamed(component), now.fieldsOf(component)));
    }
    return commands;
}

std::vector<Command> StartState::commands() const
{
    std::vector<Command> list{{.name = "set_keys", .text = QString::number(keys)},
                              {.name = "set_invulnerable", .text = invulnerable ? "true" : "false"}};
    for (const StartItem& item : gear)
        list.push_back({.name = "give", .entity = item.pickup});
    for (const StartEvent& event : events)
        list.push_back({.name = "fire", .text = event.name});
    list.push_back({"mark_start"});
    return list;
}

Level withPlayerAt(Level level, glm::vec3 position, float yaw)
{
    const EntityId id = findPlayerEntity(level).value();
    level.entities.insert(id, withWorldTransform(level.entities.value(id), uprightTransform(position, yaw), level));
    return level;
}

Level withoutPlayer(Level level)
{
    for (const auto& start : level.all<PlayerStart>())
        level.entities[start.id].components.remove(typeOf<PlayerStart>().name);
    for (const auto& character : level.all<PlacedCharacter>()) {
        if (character.component.role == Role::Player)
            level.entities[character.id].components.remove(typeOf<PlacedCharacter>().name);
    }
    return level;
}

} // namespace skerry
