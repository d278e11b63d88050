#include "plugins/characters/runtime/CharacterPresenter.h"

#include "plugins/characters/runtime/ClipClock.h"

namespace skerry {

namespace {

/// Words that name the clip of each Motion, best first.
const QStringList& clipWords(Motion motion)
{
    static const std::array<QStringList, 7> words{{{"idle"},
                                                   {"walk", "run", "idle"},
                                                   {"run", "sprint", "walk", "idle"},
                                                   {"jump", "fall", "idle"},
                                                   {"strike", "attack", "idle"},
                                                   {"hurt", "hit", "idle"},
                                                   {"die", "death"}}};
    return words[static_cast<size_t>(motion)];
}

Pose poseOf(const Rig& rig, ClipTime time)
{
    const bool loops = time.motion <= Motion::Jump;
    for (const QString& word : clipWords(time.motion)) {
        if (const Clip* clip = rig.findClip(word))
            return rig.sample(*clip, clip->duration * (loops ? glm::fract(time.cycles) : time.cycles));
    }
    return rig.rest;
}

/// Lies along the ground under a point; nothing if the ground is far below.
std::optional<glm::mat4> shadowTransform(const CollisionWorld& collision, glm::vec3 feet, float radius)
{
    const auto groundAt = [&](glm::vec3 offset) -> std::optional<float> {
        const auto distance = collision.raycast({feet + offset + up * 0.6F, -up}, 6);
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

void drawCharacter(Frame& frame, const Model& model, const Instance& instance, ClipTime clip, ClipTime fading,
                   float blend)
{
    if (model.rig().clips.empty()) {
        model.draw(frame, instance);
        return;
    }
    const Pose pose = poseOf(model.rig(), clip);
    model.drawPosed(frame, instance, blend < 1 ? blendPoses(poseOf(model.rig(), fading), pose, blend) : pose);
}

void CharacterPresenter::draw(const World& world, float blend, Frame& frame)
{
    for (const Actor& actor : world.actors()) {
        const CharacterTraits& traits = world.traitsOf(actor);
        const glm::vec3 feet = actor.positionBetweenTicks(blend);
        const auto model = world.assets().find<Model>(traits.model);
        const bool hidesView = glm::distance(frame.camera().position, actor.chest()) < traits.height * 0.55F;
        if (!model || actor.isDormant || hidesView ||
            !frame.sees(Bounds{feet, feet + up * traits.height}.grown(traits.height)))
            continue;

        const float sunk = std::max(0.0F, static_cast<float>(actor.deadTicks - ticksLyingDead) * tickSeconds + 1);
        const float yaw = actor.previousYaw + wrapAngle(actor.yaw - actor.previousYaw) * blend;
        const float hurt = static_cast<float>(actor.hurtTicks) / flinchTicks;
        const glm::vec4 flash(actor.role == Role::Player ? glm::vec3(1, 0.1F, 0.1F) : glm::vec3(1), hurt * hurt * 0.8F);
        drawCharacter(
            frame, *model,
            {traits.modelTransform(*model, feet - up * (sunk * traits.height * 0.4F), yaw), glm::vec4(1), flash},
            actor.clip, actor.fadingClip, actor.clipBlend);
        if (const auto shadow = shadowTransform(world.collision(), feet, traits.height * 0.28F))
            frame.add(m_disc, m_shade, {*shadow, {0.01F, 0.02F, 0.04F, 0.3F * (1 - sunk)}});
    }
}

} // namespace skerry
