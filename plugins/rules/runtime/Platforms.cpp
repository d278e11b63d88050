#include "plugins/rules/runtime/Platforms.h"

#include "runtime/scene/Model.h"

namespace skerry {

namespace {

bool isRidden(const World& world, const glm::mat4& box)
{
    const Actor* player = world.player();
    return player && player->body.isGrounded && RuleZone(box, glm::vec3(1)).contains(player->position() - up * 0.1F);
}

} // namespace

PropertyTable<PlatformStop> PlatformStop::table()
{
    return PropertyTable<PlatformStop>("stop", Text::tr("A place that a platform goes to."))
        .vector3("offset", &PlatformStop::offset, {-10000, 10000, "m"},
                 Text::tr("From where the platform is placed, along its own axes."));
}

PropertyTable<Platform> Platform::table()
{
    using Self = Platform;
    return PropertyTable<Self>("platform", Text::tr("Moves between stops, and carries whoever stands on it."))
        .vector3("size", &Self::size, {0.05F, 1000, "m"}, Text::tr("It stands on the entity's position."))
        .choice("route", &Self::route, {"shuttle", "loop", "called", "ridden"},
                Text::tr("To and fro; round and round; only when a link moves it; or to the last stop while the player "
                         "rides it, and back without."))
        .flag("running", &Self::isRunning, Text::tr("It starts with the level; otherwise a link starts it."))
        .number("speed", &Self::speed, {0.05F, 20, "m/s"}, Text::tr("On average: it sets off and arrives gently."))
        .number("wait", &Self::wait, {0, 600, "s"}, Text::tr("At each stop."))
        .asset("model", &Self::model, Model::kind, Text::tr("Stretched to the size; with none, a wooden deck."))
        .color("tint", &Self::tint, Text::tr("Multiplies the model's colours."))
        .list("stops", &Self::stops, 64, Text::tr("After the first, which is where it is placed."));
}

glm::vec3 stopOffset(const Placed<Platform>& platform, int stop)
{
    if (stop < 1 || stop > platform.component.lastStop())
        return {};
    const RuleZone zone = zoneOf(platform);
    return glm::mat3(zone.axis(0), zone.axis(1), zone.axis(2)) *
           platform.component.stops[static_cast<size_t>(stop - 1)].offset;
}

std::shared_ptr<const Scenery> makePlatformScenery(const SceneryRequest& request)
{
    const auto platform = request.entity.get<Platform>();
    return Slab::shown(RuleZone(request.transform, platform.size).transform(), blocksAllButPaths, platform,
                       request.assets);
}

QJsonObject PlatformState::toJson() const
{
    return {{"from", from}, {"to", to}, {"goal", goal}, {"share", share}, {"running", isRunning}};
}

void PlatformState::resume(const Platform& platform, const QJsonObject& json)
{
    const auto stop = [&](const QString& key) { return std::clamp(json[key].toInt(), 0, platform.lastStop()); };
    *this = {.from = stop("from"),
             .to = stop("to"),
             .goal = stop("goal"),
             .share = std::clamp(static_cast<float>(json["share"].toDouble()), 0.0F, 1.0F),
             .isRunning = json["running"].toBool()};
}

Platforms::Platforms(World& world) : PlacedSystem(world)
{
    Platforms::restored(world);
}

void Platforms::restored(World& world)
{
    for (size_t i = 0; i < placed().size(); ++i)
        stage(world, i);
}

glm::mat4 Platforms::boxOf(size_t index) const
{
    const Placed<Platform>& platform = placed()[index];
    const PlatformState& now = state()[index];
    return shifted(zoneOf(platform).transform(), glm::mix(stopOffset(platform, now.from), stopOffset(platform, now.to),
                                                          glm::smoothstep(0.0F, 1.0F, now.share)));
}

void Platforms::stage(World& world, size_t index) const
{
    world.setScenery(placed()[index].id, typeOf<Platform>().name,
                     std::make_shared<const Slab>(boxOf(index), blocksAllButPaths, state()[index].motion));
}

void Platforms::move(const EntityId& entity, int stop)
{
    const auto index = indexOf(entity);
    if (!index)
        return;
    const Platform& platform = placed()[*index].component;
    PlatformState& now = mutableState()[*index];
    const bool wasHalted = !std::exchange(now.isRunning, true) && now.from != now.to;
    now.waited = ticksIn(platform.wait);
    if (stop > 0)
        now.goal = std::min(stop - 1, platform.lastStop());
    else if (platform.route == Platform::Route::Called && !wasHalted)
        now.goal = (now.goal + 1) % (platform.lastStop() + 1);
}

void Platforms::halt(const EntityId& entity)
{
    if (const auto index = indexOf(entity))
        mutableState()[*index].isRunning = false;
}

void Platforms::tick(World& world)
{
    for (size_t i = 0; i < placed().size(); ++i) {
        PlatformState& now = mutableState()[i];
        const bool wasMoving = std::exchange(now.motion, {}) != glm::vec3(0);
        if (now.isRunning && world.isEnabled(placed()[i].id)) {
            if (now.from == now.to)
                chooseLeg(world, i);
            if (now.from != now.to)
                travel(world, i);
        }
        if (wasMoving || now.motion != glm::vec3(0))
            stage(world, i);
    }
}

void Platforms::chooseLeg(const World& world, size_t index)
{
    const Platform& platform = placed()[index].component;
    PlatformState& now = mutableState()[index];
    const int last = platform.lastStop();
    if (platform.route == Platform::Route::Ridden) {
        if (const int goal = isRidden(world, boxOf(index)) ? last : 0; std::exchange(now.goal, goal) != goal)
            now.waited = 0;
    }
    if (now.waited < ticksIn(platform.wait)) {
        ++now.waited;
        return;
    }
    if (platform.route == Platform::Route::Loop) {
        now.to = now.goal = (now.from + 1) % (last + 1);
        return;
    }
    if (platform.route == Platform::Route::Shuttle && now.from == now.goal)
        now.goal = now.from >= last ? 0 : last;
    now.to = std::clamp(now.goal, now.from - 1, now.from + 1);
}

void Platforms::travel(World& world, size_t index)
{
    const Placed<Platform>& platform = placed()[index];
    PlatformState& now = mutableState()[index];
    const glm::vec3 before = boxOf(index)[3];
    const float length = glm::distance(stopOffset(platform, now.from), stopOffset(platform, now.to));
    now.share += platform.component.speed * tickSeconds / std::max(length, 0.001F);
    if (now.share >= 1) {
        now.from = now.to;
        now.share = 0;
        now.waited = 0;
        world.announce({.name = events::platformArrived,
                        .position = before,
                        .amount = static_cast<float>(now.to + 1),
                        .entity = platform.id});
    }
    now.motion = glm::vec3(boxOf(index)[3]) - before;
}

} // namespace skerry
