#include "runtime/simulation/WorldCommands.h"

#include "runtime/scene/FieldsYaml.h"
#include "runtime/simulation/Gearing.h"
#include "runtime/simulation/Spawns.h"

namespace skerry {

void addWorldCommands(RuntimeRegistry& registry)
{
    // A command for an actor that is gone does nothing, since it may have died after the command was given.
    const auto addForActor = [&](const QString& name, void (*apply)(World&, Actor&, const Command&)) {
        registry.commands.insert(name, [apply](World& world, const Command& command) {
            if (Actor* actor = command.actor == ActorId::None ? world.player() : world.find(command.actor))
                apply(world, *actor, command);
        });
    };
    addForActor("teleport",
                [](World& world, Actor& actor, const Command& command) { world.place(actor, command.position); });
    addForActor("set_role", [](World& world, Actor& actor, const Command& command) {
        if (const qsizetype role = roleNames().indexOf(command.text); role >= 0)
            world.setRole(actor, static_cast<Role>(role));
    });
    addForActor("set_health", [](World& world, Actor& actor, const Command& command) {
        if (actor.isAlive())
            actor.health = std::clamp(command.text.toFloat(), 0.0F, mostHealth(world, actor));
    });
    addForActor("set_keys", [](World&, Actor& actor, const Command& command) {
        actor.keys = std::clamp(command.text.toInt(), 0, 1000);
    });
    addForActor("set_invulnerable",
                [](World&, Actor& actor, const Command& command) { actor.isInvulnerable = command.text == "true"; });

    addForActor("give_item", [](World& world, Actor& actor, const Command& command) {
        if (actor.isAlive())
            giveItem(world, actor, itemIdOf(AssetPath(command.text)));
    });
    addForActor("equip", [](World& world, Actor& actor, const Command& command) {
        equipItem(world, actor, itemIdOf(AssetPath(command.text)));
    });
    addForActor("unequip", [](World& world, Actor& actor, const Command& command) {
        unequipItem(world, actor, itemIdOf(AssetPath(command.text)));
    });
    addForActor("drop", [](World& world, Actor& actor, const Command& command) {
        discardItem(world, actor, itemIdOf(AssetPath(command.text)));
    });

    registry.commands.insert("enable",
                             [](World& world, const Command& command) { world.setEnabled(command.entity, true); });
    registry.commands.insert("disable",
                             [](World& world, const Command& command) { world.setEnabled(command.entity, false); });
    registry.commands.insert("spawn", spawnAt);
    registry.commands.insert("restart", [](World& world, const Command&) { world.restart(); });
    registry.commands.insert("mark_start", [](World& world, const Command&) { world.markStart(); });
    registry.commands.insert("fire", [](World& world, const Command& command) {
        for (const QLatin1String name : world.registry().levelEvents) {
            if (name == command.text)
                world.announce({.name = name, .entity = command.entity});
        }
    });
    registry.commands.insert("tune", [](World& world, const Command& command) {
        world.tune({command.entity, command.text.section(' ', 0, 0), command.text.section(' ', 1)});
    });
}

Command tuneCommand(const EntityId& entity, const ComponentType& component, const Fields& fields)
{
    return {.name = "tune",
            .text = component.name + ' ' + QString::fromUtf8(writeFields(fields, component)),
            .entity = entity};
}

} // namespace skerry
