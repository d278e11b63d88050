#include "plugins/rules/runtime/Perils.h"

#include "plugins/rules/runtime/Referee.h"

namespace skerry {

namespace {

constexpr int ticksBetweenFootholds = 30;

class PitScenery : public Scenery, public GeometrySource {
public:
    explicit PitScenery(const Bounds& volume) : m_volume(volume) {}

    void draw(Frame& /*frame*/) const override {}
    const GeometrySource* surface() const override { return this; }
    bool isSolid() const override { return true; }

    Bounds bounds() const override { return {}; }
    Blocks blocks() const override { return Block::Paths; }
    std::optional<Hazard> hazard() const override { return Hazard{m_volume}; }
    Hash revision(const Bounds& /*region*/) const override { return hashOf(m_volume); }
    void collectTriangles(const Bounds& /*region*/, std::vector<Triangle>& /*triangles*/) const override {}

private:
    Bounds m_volume;
};

} // namespace

PropertyTable<KillVolume> KillVolume::table()
{
    using Self = KillVolume;
    return PropertyTable<Self>("kill_volume", Text::tr("An unseen box that kills whoever sets foot in it."))
        .vector3("size", &Self::size, {0.1F, 10000, "m"}, Text::tr("It stands on the entity's position."))
        .choice("player", &Self::player, {"kill", "respawn"},
                Text::tr("Whether the player dies too, or comes back to the last safe ground."));
}

std::shared_ptr<const Scenery> makeKillVolumeScenery(const SceneryRequest& request)
{
    // A hazard lies along the world's axes, and that of a volume which is turned would cover safe ground too.
    const RuleZone zone(request.transform, request.entity.get<KillVolume>().size);
    const auto volumeOf = [](glm::vec3 size) { return size.x * size.y * size.z; };
    if (volumeOf(zone.bounds().size()) > 1.05F * volumeOf(zone.size()))
        return nullptr;
    return std::make_shared<const PitScenery>(Bounds{zone.bounds().min - up * 0.05F, zone.bounds().max - up * 0.05F});
}

Perils::Perils(World& world)
{
    Perils::readLevel(world);
}

void Perils::readLevel(const World& world)
{
    m_pits.clear();
    for (const auto& volume : world.level().all<KillVolume>())
        m_pits.push_back({volume.id, zoneOf(volume), volume.component.player});
}

void Perils::tick(World& world)
{
    if (const Actor* player = world.player())
        rememberFoothold(world, *player);
    for (Actor& actor : world.actors()) {
        const auto mishap = actor.isAlive() ? mishapOf(world, actor) : std::nullopt;
        if (mishap == Mishap::Respawn && actor.role == Role::Player && isSafe(world, state().position)) {
            world.place(actor, state().position);
            world.announce({events::appeared, actor.id, actor.chest()});
        } else if (mishap) {
            world.damage(actor, actor.health, ActorId::None);
        }
    }
}

std::optional<Mishap> Perils::mishapOf(const World& world, const Actor& actor) const
{
    for (const auto& [entity, zone, mishap] : m_pits) {
        if (zone.isTroddenBy(actor) && world.isEnabled(entity))
            return mishap;
    }
    if (!world.collision().isDeadly(actor.position()))
        return std::nullopt;
    const auto& rules = world.system<Referee>().rules();
    return rules ? rules->outOfBounds : Mishap::Kill;
}

bool Perils::isSafe(const World& world, glm::vec3 feet) const
{
    Actor standing;
    standing.body.position = standing.previousPosition = feet;
    return !mishapOf(world, standing);
}

void Perils::rememberFoothold(const World& world, const Actor& player)
{
    const bool hasResumed = std::ranges::count(world.events(), events::restarted, &Event::name) > 0;
    if (state().player != player.id || hasResumed)
        mutableState() = {player.id, player.position()};
    if (world.ticks() % ticksBetweenFootholds != 0 || !player.body.isGrounded)
        return;
    // The navmesh keeps clear of edges and water.
    if (const auto point = world.paths().nearestPoint(player.position(), {0.3F, 1, 0.3F});
        point && isSafe(world, *point))
        mutableState().position = *point;
}

} // namespace skerry
