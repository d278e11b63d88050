#include "plugins/rules/runtime/RuleCommands.h"

#include "plugins/rules/runtime/Checkpoints.h"
#include "plugins/rules/runtime/Counting.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/Platforms.h"
#include "plugins/rules/runtime/Referee.h"
#include "runtime/simulation/SavedGame.h"

namespace skerry {

namespace {

constexpr QLatin1String messageShown("message_shown");
constexpr QLatin1String soundPlayed("sound_played");

void playSound(World& world, const Command& command)
{
    const bool isPlaced = world.level().entities.contains(command.entity);
    world.announce(
        {.name = soundPlayed,
         .position = isPlaced ? glm::vec3(world.level().worldTransform(command.entity)[3]) : world.camera().position,
         .sound = AssetPath(command.text)});
}

void leaveLevel(World& world, const Command& command)
{
    if (world.outcome() != Outcome::Playing)
        return;
    world.end(Outcome::Won, {});
    world.announce({.name = events::levelLeft, .text = command.text});
}

void resumeSaved(World& world, const Command& command)
{
    if (const auto game = SavedGame::parse(command.text.toUtf8()))
        resumeGame(world, *game);
}

} // namespace

void addRuleCommands(RuntimeRegistry& registry)
{
    auto& commands = registry.commands;
    commands["open_gate"] = [](World& world, const Command& to) {
        world.system<Gates>().setOpen(world, to.entity, true);
    };
    commands["close_gate"] = [](World& world, const Command& to) {
        world.system<Gates>().setOpen(world, to.entity, false);
    };
    commands["toggle_gate"] = [](World& world, const Command& to) {
        auto& gates = world.system<Gates>();
        gates.setOpen(world, to.entity, !gates.stateOf(to.entity).isOpen);
    };
    commands["move_platform"] = [](World& world, const Command& to) {
        world.system<Platforms>().move(to.entity, to.text.toInt());
    };
    commands["stop_platform"] = [](World& world, const Command& to) { world.system<Platforms>().halt(to.entity); };
    commands["start_timer"] = [](World& world, const Command& to) {
        world.system<Timers>().setRunning(to.entity, true);
    };
    commands["stop_timer"] = [](World& world, const Command& to) {
        world.system<Timers>().setRunning(to.entity, false);
    };
    commands["count"] = [](World& world, const Command& to) {
        const int amount = to.text.toInt();
        world.system<Counters>().add(world, to.entity, amount == 0 ? 1 : amount);
    };
    commands["reset_counter"] = [](World& world, const Command& to) { world.system<Counters>().reset(to.entity); };
    commands["set_objective"] = [](World& world, const Command& to) {
        world.system<Referee>().setObjective(to.text, to.entity);
    };
    commands["show_message"] = [](World& world, const Command& to) {
        world.announce({.name = messageShown, .message = to.text});
    };
    commands["play_sound"] = playSound;
    commands["checkpoint"] = [](World& world, const Command& to) {
        world.system<Checkpoints>().reach(world, to.entity);
    };
    commands["load_level"] = leaveLevel;
    commands["win"] = [](World& world, const Command& to) {
        world.system<Referee>().end(world, Outcome::Won, to.text);
    };
    commands["lose"] = [](World& world, const Command& to) {
        world.system<Referee>().end(world, Outcome::Died, to.text);
    };
    commands[resumeCommand] = commands[enterLevelCommand] = resumeSaved;
}

} // namespace skerry
