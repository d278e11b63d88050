#include "plugins/combat/runtime/SparkPresenter.h"

namespace skerry {

namespace {

constexpr int burstTicks = 22;
constexpr int shardsPerBurst = 12;

} // namespace

void SparkPresenter::react(const World& world, const Event& event)
{
    std::erase_if(m_bursts, [&](const Burst& burst) { return world.ticks() - burst.startTick >= burstTicks; });
    const Actor* actor = world.find(event.actor);
    const float size = actor ? actor->body.shape.height : 1;
    if (event.name == events::hit)
        m_bursts.push_back({event.position, {1, 0.8F, 0.25F}, size * 0.55F, world.ticks()});
    else if (event.name == events::died || event.name == events::appeared)
        m_bursts.push_back({event.position, {0.55F, 0.25F, 1}, size, world.ticks()});
}

void SparkPresenter::draw(const World& world, float blend, Frame& frame)
{
    for (const Burst& burst : m_bursts) {
        const float age = (static_cast<float>(world.ticks() - burst.startTick) + blend) / burstTicks;
        if (age >= 1)
            continue;
        Random scatter(burst.startTick);
        for (int shard = 0; shard < shardsPerBurst; ++shard) {
            const float yaw = scatter.between(-pi, pi);
            const glm::vec3 way = forwardOf(yaw, scatter.between(-0.5F, 1.2F)) * burst.radius;
            const glm::vec3 base = burst.position + way * std::sqrt(age);
            const float size = 1 - age;
            frame.add(m_shard, m_flat,
                      {rodTransform(base, base + way * (0.4F * size), 0.06F * burst.radius * size),
                       glm::vec4(burst.color, 1)});
        }
    }
}

} // namespace skerry
