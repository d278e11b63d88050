#include "plugins/minds/runtime/WarningPresenter.h"

#include "runtime/simulation/StrikeArc.h"

namespace skerry {

namespace {

/// The arc of a strike, from some radius out to 1.
MeshHandle makeSweep(float innerRadius)
{
    constexpr int pieces = 16;
    const float half = std::acos(narrowestStrikeFacing);
    const auto mesh = std::make_shared<Mesh>();
    for (int i = 0; i < pieces; ++i) {
        const glm::vec3 one = forwardOf(half * (2 * static_cast<float>(i) / pieces - 1));
        const glm::vec3 next = forwardOf(half * (2 * static_cast<float>(i + 1) / pieces - 1));
        mesh->addTriangle({one * innerRadius, one, next});
        if (innerRadius > 0)
            mesh->addTriangle({one * innerRadius, next, next * innerRadius});
    }
    return mesh;
}

} // namespace

WarningPresenter::WarningPresenter() : m_fan(makeSweep(0)), m_rim(makeSweep(0.94F)) {}

void WarningPresenter::draw(const World& world, float blend, Frame& frame)
{
    for (const Actor& actor : world.actors()) {
        if (actor.deed.kind != DeedKind::HeavyStrike || actor.role == Role::Player || !actor.isAlive())
            continue;
        const CharacterTraits& traits = world.traitsOf(actor);
        const int blowTick = actor.deed.tickAt(traits.cueTime(Motion::Strike, Cue::Hit));
        if (actor.deed.ticks > blowTick)
            continue;
        const float radius = actor.body.shape.radius + strikeReach(world, actor);
        const float share =
            std::min(1.0F, (static_cast<float>(actor.deed.ticks) + blend) / static_cast<float>(blowTick));
        const glm::vec3 ground = actor.positionBetweenTicks(blend) + up * 0.12F;
        frame.add(m_fan, m_material, {uprightTransform(ground, actor.yaw, radius), {1, 0.05F, 0.02F, 0.22F}});
        frame.add(m_fan, m_material,
                  {uprightTransform(ground + up * 0.01F, actor.yaw, radius * share), {1, 0.1F, 0.02F, 0.5F}});
        frame.add(m_rim, m_material,
                  {uprightTransform(ground + up * 0.02F, actor.yaw, radius), {1, 0.25F, 0.05F, 0.95F}});
    }
}

} // namespace skerry
