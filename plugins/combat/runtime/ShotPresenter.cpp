#include "plugins/combat/runtime/ShotPresenter.h"

#include "plugins/combat/runtime/Projectiles.h"
#include "plugins/combat/runtime/Shooting.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr float tracerTicks = 7;
constexpr float markTicks = 12 * ticksPerSecond;
constexpr size_t mostTracers = 256;
constexpr size_t mostMarks = 64;

/// Puts a model's foremost point at `tip`, with its +Z along `way`.
glm::mat4 pointing(const Model& model, glm::vec3 tip, glm::vec3 way)
{
    const glm::mat4 turned = composeTransform(
        tip, {glm::degrees(-std::asin(std::clamp(way.y, -1.0F, 1.0F))), glm::degrees(yawOf(-way)), 0}, glm::vec3(1));
    return turned * uprightTransform({0, 0, -model.bounds().max.z * 0.8F}, 0);
}

void drawProjectiles(const World& world, float blend, Frame& frame)
{
    for (const Projectile& projectile : world.system<Projectiles>().state()) {
        const KnownItem* known = world.items().find(projectile.item);
        const auto model = known && known->weapon ? world.assets().find<Model>(known->weapon->projectile) : nullptr;
        if (!model)
            continue;
        glm::mat4 transform = pointing(*model, glm::mix(projectile.previousPosition, projectile.position, blend),
                                       directionOf(projectile.velocity));
        if (const Actor* victim = world.find(projectile.victim)) {
            if (victim->role == Role::Player && world.camera().isFirstPerson)
                continue;
            transform = uprightTransform(victim->positionBetweenTicks(blend), victim->yaw) * transform;
        }
        if (frame.sees(model->bounds().transformed(transform)))
            model->draw(frame, {transform});
    }
}

} // namespace

void ShotPresenter::react(const World& world, const Event& event)
{
    const Actor* shooter = event.name == events::bullet ? world.find(event.actor) : nullptr;
    if (const Weapon* weapon = shooter ? heldWeapon(world, *shooter) : nullptr)
        m_tracers.push_back({{event.position, event.direction}, event.amount, weapon->tracerColor, world.ticks()});
    else if (event.name == events::impact)
        m_marks.push_back(
            {{event.position, event.direction}, std::min(0.1F, 0.03F + event.amount / 800), world.ticks()});
    else if (event.name == events::restarted)
        m_marks.clear();
    if (m_tracers.size() > mostTracers)
        m_tracers.pop_front();
    if (m_marks.size() > mostMarks)
        m_marks.pop_front();
}

void ShotPresenter::draw(const World& world, float blend, Frame& frame)
{
    const float now = static_cast<float>(world.ticks()) + blend;
    const auto isOver = [&](int tick, float lifetime) {
        return tick > world.ticks() || now - static_cast<float>(tick) >= lifetime;
    };
    std::erase_if(m_tracers, [&](const Tracer& tracer) { return isOver(tracer.tick, tracerTicks); });
    const bool mayHang = std::exchange(m_sceneryChanges, world.sceneryChanges()) != world.sceneryChanges();
    std::erase_if(m_marks, [&](const Mark& mark) {
        return isOver(mark.tick, markTicks) ||
               (mayHang &&
                !world.collision().raycast({mark.normal.at(0.02F), -mark.normal.direction}, 0.04F, Block::Shots));
    });
    drawTracers(now, frame);
    drawMarks(now, frame);
    drawProjectiles(world, blend, frame);
}

void ShotPresenter::drawTracers(float now, Frame& frame) const
{
    for (const Tracer& tracer : m_tracers) {
        // The tail runs after the head.
        const float age = (now - static_cast<float>(tracer.tick)) / tracerTicks;
        const glm::vec3 tail = tracer.path.at(tracer.length * age * age);
        const float width = 0.008F + 0.0012F * glm::distance(tail, frame.camera().position);
        frame.add(m_rod, m_light,
                  {rodTransform(tail, tracer.path.at(tracer.length), width), glm::vec4(tracer.color, 1 - age)});
    }
}

void ShotPresenter::drawMarks(float now, Frame& frame) const
{
    for (const Mark& mark : m_marks) {
        const float left = 1 - (now - static_cast<float>(mark.tick)) / markTicks;
        frame.add(m_disc, m_soot,
                  {rodTransform(mark.normal.at(0.012F), mark.normal.at(1), mark.radius),
                   {0.01F, 0.01F, 0.02F, std::min(0.8F, left * 4)}});
    }
}

} // namespace skerry
