#include "plugins/rules/runtime/Gates.h"

#include "runtime/scene/Model.h"
#include "runtime/scene/Sound.h"

namespace skerry {

namespace {

constexpr float gateReach = 2;

Blocks gateBlocks(float openness)
{
    return openness == 0 ? blocksAll : blocksAllButPaths;
}

} // namespace

PropertyTable<Gate> Gate::table()
{
    using Self = Gate;
    return PropertyTable<Self>("gate", Text::tr("Bars the way until a link, or the player with enough keys, opens it."))
        .vector3("size", &Self::size, {0.05F, 1000, "m"}, Text::tr("It stands on the entity's position."))
        .integer("keys", &Self::keys, {0, 100}, Text::tr("What the player must hold to open it. They are not used up."))
        .choice("opened_by", &Self::opener, {"links", "use", "approach"},
                Text::tr("Links alone, or the player too. A gate with keys opens on approach unless this is set."))
        .flag("open", &Self::isOpen, Text::tr("At the start of the level."))
        .choice("slides", &Self::slide, {"down", "up", "left", "right"}, Text::tr("The way that it goes to open."))
        .number("seconds", &Self::seconds, {0.05F, 60, "s"}, Text::tr("To open or to close."))
        .asset("model", &Self::model, Model::kind, Text::tr("Stretched to the size."))
        .color("tint", &Self::tint, Text::tr("Multiplies the model's colours."))
        .asset("sound", &Self::sound, Sound::kind, Text::tr("Played as it moves."))
        .presets([](Self& gate) { gate.opener = gate.keys > 0 ? Opener::Approach : Opener::Links; });
}

glm::mat4 gateBox(const Placed<Gate>& gate, float openness)
{
    const RuleZone zone = zoneOf(gate);
    // A little further than its own size, so that no edge is left level with the floor.
    const glm::vec3 rise = zone.axis(1) * (zone.size().y + 0.03F);
    const glm::vec3 aside = zone.axis(0) * zone.size().x;
    const std::array ways{-rise, rise, -aside, aside};
    return shifted(zone.transform(),
                   ways[static_cast<size_t>(gate.component.slide)] * glm::smoothstep(0.0F, 1.0F, openness));
}

std::shared_ptr<const Scenery> makeGateScenery(const SceneryRequest& request)
{
    const Placed<Gate> gate{{}, request.entity.get<Gate>(), request.transform};
    const float openness = GateState::startOf(gate.component).openness;
    return Slab::shown(gateBox(gate, openness), gateBlocks(openness), gate.component, request.assets);
}

Gates::Gates(World& world) : PlacedSystem(world)
{
    Gates::restored(world);
}

void Gates::restored(World& world)
{
    for (size_t i = 0; i < placed().size(); ++i)
        stage(world, i);
}

void Gates::stage(World& world, size_t index) const
{
    const Placed<Gate>& gate = placed()[index];
    const GateState& now = state()[index];
    const glm::mat4 box = gateBox(gate, now.openness);
    const auto slab = std::make_shared<const Slab>(box, gateBlocks(now.openness),
                                                   glm::vec3(box[3] - gateBox(gate, now.previousOpenness)[3]));
    const auto before = world.playable().stage.find(gate.id, typeOf<Gate>().name);
    const bool isAlike = before && before->surface() && before->surface()->revision({}) == slab->revision({});
    world.setScenery(gate.id, typeOf<Gate>().name, slab, isAlike ? std::optional(Bounds()) : std::nullopt);
}

void Gates::setOpen(World& world, const EntityId& entity, bool isOpen)
{
    const auto index = indexOf(entity);
    if (index && std::exchange(mutableState()[*index].isOpen, isOpen) != isOpen) {
        const Placed<Gate>& gate = placed()[*index];
        world.announce(
            {.name = events::gateMoved, .position = gate.position(), .sound = gate.component.sound, .entity = entity});
    }
}

void Gates::tick(World& world)
{
    for (size_t i = 0; i < placed().size(); ++i) {
        if (!world.isEnabled(placed()[i].id))
            continue;
        meetPlayer(world, i);
        slide(world, i);
    }
}

void Gates::meetPlayer(World& world, size_t index)
{
    const auto& [id, gate, transform] = placed()[index];
    const Actor* player = world.player();
    if (gate.opener == Gate::Opener::Links || !player || !player->isAlive())
        return;
    const glm::vec3 spot = zoneOf(placed()[index]).nearestTo(player->chest());
    const bool isNear = glm::distance(spot, player->chest()) < gateReach;
    const bool hasComeNear = !std::exchange(mutableState()[index].isPlayerNear, isNear) && isNear;
    if (!isNear || state()[index].isOpen)
        return;
    if (player->keys >= gate.keys) {
        if (gate.opener == Gate::Opener::Approach || world.offerUse(spot, gateReach, Text::tr("Open the gate")))
            setOpen(world, id, true);
    } else if (hasComeNear) {
        const QString message =
            gate.keys == 1 ? Text::tr("This gate needs a key") : Text::tr("This gate needs %1 keys").arg(gate.keys);
        world.announce({.name = events::gateLocked, .position = spot, .message = message, .entity = id});
    }
}

void Gates::slide(World& world, size_t index)
{
    const Placed<Gate>& gate = placed()[index];
    GateState& now = mutableState()[index];
    const bool wasMoving = std::exchange(now.previousOpenness, now.openness) != now.openness;
    const float goal = now.isOpen ? 1 : 0;
    const auto isInTheWay = [&] {
        const RuleZone doorway = zoneOf(gate);
        return std::ranges::any_of(world.actors(), [&](const Actor& actor) {
            const glm::vec3 waist = actor.position() + up * (actor.body.shape.height / 2);
            return actor.isAlive() && glm::distance(doorway.nearestTo(waist), waist) < actor.body.shape.radius * 0.8F;
        });
    };
    const bool moves = now.openness != goal && (now.isOpen || !isInTheWay());
    if (moves) {
        const float step = tickSeconds / gate.component.seconds;
        now.openness = std::clamp(goal, now.openness - step, now.openness + step);
        if (now.openness == goal)
            world.announce({.name = now.isOpen ? events::gateOpened : events::gateClosed,
                            .position = gate.position(),
                            .entity = gate.id});
    }
    if (moves || wasMoving)
        stage(world, index);
}

} // namespace skerry
