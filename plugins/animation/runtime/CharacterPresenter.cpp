#include "plugins/animation/runtime/CharacterPresenter.h"

#include "plugins/animation/runtime/ClipClock.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr float reviewSeconds = 0.3F;

/// Small figures are posed less often, which nobody can see. `distance` is in body heights.
float secondsBetweenPoses(float distance)
{
    if (distance < 14)
        return 0;
    return distance < 35 ? 0.03F : 0.08F;
}

glm::vec4 flashOf(const Actor& actor)
{
    const float hurt = static_cast<float>(actor.hurtTicks) / flinchTicks;
    return {actor.role == Role::Player ? glm::vec3(1, 0.1F, 0.1F) : glm::vec3(1), hurt * hurt * 0.8F};
}

/// Lies along the ground under a point; nothing if the ground is far below.
std::optional<glm::mat4> shadeTransform(const CollisionWorld& collision, glm::vec3 feet, float radius)
{
    const auto groundAt = [&](glm::vec3 offset) -> std::optional<float> {
        const auto distance = collision.raycast({feet + offset + up * 0.6F, -up}, 12);
        return distance ? std::optional(feet.y + 0.6F - *distance) : std::nullopt;
    };
    const auto height = groundAt({});
    if (!height)
        return std::nullopt;
    const auto alongGround = [&](glm::vec3 offset) {
        const float rise = groundAt(offset).value_or(*height) - *height;
        return glm::vec4(offset + up * (std::abs(rise) < radius ? rise : 0), 0);
    };
    return glm::mat4(alongGround({radius, 0, 0}), glm::vec4(up, 0), alongGround({0, 0, radius}),
                     {feet.x, *height + 0.05F, feet.z, 1});
}

} // namespace

void CharacterPresenter::react(const World& /*world*/, const Event& event)
{
    if (event.name == events::restarted)
        m_figures.clear();
}

void CharacterPresenter::draw(const World& world, float blend, Frame& frame)
{
    ++m_frames;
    const glm::vec3 viewer = frame.camera().position;
    m_attention.gather(world, viewer);
    for (const Actor& actor : world.actors()) {
        const float height = actor.body.shape.height;
        const glm::vec3 feet = actor.positionBetweenTicks(blend);
        const bool isPlayer = actor.role == Role::Player;
        const bool isViewer =
            isPlayer && world.camera().isFirstPerson && glm::distance(viewer, world.camera().position) < 1;
        const bool hidesView = glm::distance(viewer, actor.chest()) < height * 0.45F;
        if (actor.isDormant || (isPlayer && world.focus()))
            continue;
        if (!isViewer && (hidesView || !frame.sees(Bounds{feet, feet + up * height}.grown(height * 0.8F))))
            continue;

        Figure& figure = m_figures[actor.id];
        figure.seenIn = m_frames;
        if (std::abs(figure.nextReview - frame.seconds - reviewSeconds) > reviewSeconds || !figure.puppet ||
            figure.item != actor.gear.heldItem() || figure.traits != actor.traits)
            review(world, actor, frame, figure);
        if (!figure.puppet)
            continue;
        if (!isViewer) {
            drawBody(world, actor, blend, frame, figure);
            drawShade(world, actor, feet, frame);
        } else if (actor.isAlive()) {
            m_firstPerson.draw(frame, figure.puppet, figure.weapon, actor, actingOf(world, actor, blend),
                               world.traitsOf(actor));
        }
    }
    std::erase_if(m_figures, [this](const auto& entry) { return entry.second.seenIn < m_frames - 60; });
}

void CharacterPresenter::review(const World& world, const Actor& actor, const Frame& frame, Figure& figure)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const auto puppet = m_puppets.puppetFor(world.assets().find<Model>(traits.model), traits);
    if (std::exchange(figure.puppet, puppet) != puppet)
        figure.performer = {};
    figure.weapon = HeldWeapon::of(heldWeapon(world, actor), world.assets());
    figure.item = actor.gear.heldItem();
    figure.traits = actor.traits;
    // Unevenly, so that a crowd does not all come due in one frame.
    figure.nextReview =
        frame.seconds + reviewSeconds * (1 + static_cast<float>(static_cast<uint32_t>(actor.id) % 16) / 17);
    const bool glances = glm::distance(frame.camera().position, actor.position()) < Attention::range;
    figure.interest = glances ? m_attention.choose(actor) : std::nullopt;
}

void CharacterPresenter::drawBody(const World& world, const Actor& actor, float blend, Frame& frame, Figure& figure)
{
    const CharacterTraits& traits = world.traitsOf(actor);
    const Puppet& puppet = *figure.puppet;
    // Time that has run backward, as in a rewind, counts as long.
    const float elapsed = frame.seconds < figure.posedAt ? 1 : frame.seconds - figure.posedAt;
    const float distance = glm::distance(frame.camera().position, actor.position()) / traits.height;
    if (elapsed >= secondsBetweenPoses(distance) || figure.performer.pose().empty()) {
        figure.acting = actingOf(world, actor, blend);
        if (figure.acting.legs.motion == Motion::Idle) // So that a crowd does not breathe as one.
            figure.acting.legs.cycles += 0.37F * static_cast<float>(static_cast<uint32_t>(actor.id) % 64);
        if (figure.interest && !figure.acting.arms && actor.clip.motion < Motion::Die)
            figure.acting.gaze = toPuppetSpace(actor, Attention::directionTo(world, actor, *figure.interest));
        figure.performer.act(puppet, figure.acting, elapsed);
        figure.posedAt = frame.seconds;
    }

    const float sunk = std::max(0.0F, static_cast<float>(actor.deadTicks - ticksLyingDead) * tickSeconds + 1);
    const float yaw = actor.previousYaw + wrapAngle(actor.yaw - actor.previousYaw) * blend;
    const glm::mat4 place = traits.modelTransform(
        puppet.model(), actor.positionBetweenTicks(blend) - up * (sunk * traits.height * 0.4F), yaw);
    figure.performer.draw(puppet, frame, {place, glm::vec4(traits.tint, 1), flashOf(actor)});
    if (figure.acting.hold != Hold::Nothing)
        figure.weapon.draw(frame, {place * figure.performer.weapon()}, figure.acting,
                           releaseTimeOf(figure.acting, traits));
}

void CharacterPresenter::drawShade(const World& world, const Actor& actor, glm::vec3 feet, Frame& frame) const
{
    // It shows the player where a jump will come down, and grounds the others where no sun gives them a shadow.
    const bool isWanted = frame.lighting.sun == glm::vec3(0) ? glm::distance(frame.camera().position, feet) < 20
                                                             : actor.role == Role::Player && !actor.body.isGrounded;
    if (!isWanted || !actor.isAlive())
        return;
    if (const auto shade = shadeTransform(world.collision(), feet, actor.body.shape.radius * 1.3F))
        frame.add(m_disc, m_shade, {*shade, {0.01F, 0.02F, 0.04F, 0.3F}});
}

} // namespace skerry
