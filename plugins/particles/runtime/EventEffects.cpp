#include "plugins/particles/runtime/EventEffects.h"

namespace skerry {

namespace {

/// Events of other plugins.
constexpr QLatin1String footstepName("footstep");
constexpr QLatin1String crumbledName("crumbled");
constexpr QLatin1String checkpointName("checkpoint_reached");

/// The kit's effects are made for these.
constexpr float usualHeight = 1.8F;
constexpr float usualBlastRadius = 4;

glm::vec3 dustColorOf(Footing footing)
{
    constexpr std::array<glm::vec3, 8> colors{{{0.78F, 0.68F, 0.52F},
                                               {0.62F, 0.6F, 0.6F},
                                               {0.66F, 0.44F, 0.22F},
                                               {0.6F, 0.64F, 0.72F},
                                               {0.6F, 0.68F, 0.34F},
                                               {0.92F, 0.78F, 0.5F},
                                               {0.95F, 0.97F, 1},
                                               {0.6F, 0.85F, 1}}};
    return colors.at(static_cast<size_t>(footing));
}

glm::vec3 colorOfRole(Role role)
{
    if (role == Role::Enemy || role == Role::Boss)
        return {0.62F, 0.16F, 1};
    return role == Role::Neutral ? glm::vec3(1, 0.85F, 0.4F) : glm::vec3(0.2F, 0.75F, 1);
}

} // namespace

EventEffects::EventEffects(const World& world)
{
    if (const auto own = world.level().all<LevelEffects>(); !own.empty())
        m_effects = own.front().component;
    for (const auto& source : world.playable().stage.solids()) {
        // A hazard that one can wade in is water.
        if (const auto hazard = source->hazard(); hazard && hazard->safeDepth > 0)
            m_waters.push_back(hazard->volume);
    }
}

std::optional<EffectCue> EventEffects::splashOver(glm::vec3 point, float scale) const
{
    for (const Bounds& water : m_waters) {
        if (water.distanceTo(point) == 0)
            return EffectCue{m_effects.splash, {{point.x, water.max.y, point.z}, up, scale}};
    }
    return std::nullopt;
}

EffectCue EventEffects::cueFor(const World& world, const Event& event) const
{
    EffectCue cue = usualCueFor(world, event);
    if (event.effect.isEmpty())
        return cue;
    if (cue.effect.isEmpty())
        cue.burst.position = event.position;
    cue.effect = event.effect;
    return cue;
}

EffectCue EventEffects::cueOnGround(const AssetPath& effect, const Event& event, float scale) const
{
    const glm::vec3 away = directionOf(event.direction);
    return splashOver(event.position, std::min(scale, 0.7F))
        .value_or(EffectCue{event.footing == Footing::Water ? m_effects.splash : effect,
                            {event.position, away == glm::vec3(0) ? up : away, scale, dustColorOf(event.footing)}});
}

EffectCue EventEffects::cueOnActor(const Actor& actor, const Event& event) const
{
    const float scale = std::sqrt(actor.body.shape.height / usualHeight);
    const Burst there{event.position, up, scale, colorOfRole(actor.role)};
    const Burst atFeet{actor.position(), up, scale * scale, there.tint};
    if (event.name == events::hit)
        return {m_effects.hit, there};
    if (event.name == events::died)
        return {m_effects.death, there};
    if (event.name == events::healed)
        return {m_effects.heal, atFeet, actor.id};
    if (event.name == events::roleChanged)
        return {m_effects.conversion, atFeet, actor.id};
    if (event.name == events::appeared)
        return {m_effects.spawn, atFeet};
    if (event.name == events::jumped || event.name == events::landed)
        return cueOnGround(m_effects.dust, event, scale * (event.name == events::landed ? 1 : 0.65F));
    if (event.name == footstepName) {
        const EffectCue step = cueOnGround(m_effects.dust, event, scale * 0.45F);
        return actor.intent.sprint || step.effect == m_effects.splash ? step : EffectCue();
    }
    return {};
}

EffectCue EventEffects::usualCueFor(const World& world, const Event& event) const
{
    const Actor* actor = world.find(event.actor);
    if (event.name == events::impact)
        return cueOnGround(m_effects.impact, event, 1);
    if (event.name == crumbledName)
        return cueOnGround(m_effects.dust, event, std::clamp(std::cbrt(event.amount) * 0.5F, 0.8F, 3.0F));
    if (event.name == events::exploded)
        return {m_effects.explosion, {event.position, up, std::max(event.amount, 1.0F) / usualBlastRadius}};
    if (event.name == events::fired && event.amount > 0 && directionOf(event.direction) != glm::vec3(0))
        return {m_effects.muzzleFlash, {event.position, directionOf(event.direction)}, event.actor, true};
    if (event.name == events::pickedUp || event.name == checkpointName)
        return {m_effects.pickup, {event.position}};
    if (event.name == events::puzzleSolved)
        return {m_effects.victory, {event.position, up, 0.6F}};
    if (event.name == events::ended && world.outcome() == Outcome::Won && world.player())
        return {m_effects.victory, {world.player()->position() + forwardOf(world.camera().yaw) * 3.0F}};
    return actor ? cueOnActor(*actor, event) : EffectCue();
}

} // namespace skerry
