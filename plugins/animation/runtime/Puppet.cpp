#include "plugins/animation/runtime/Puppet.h"

#include "plugins/animation/runtime/Mime.h"
#include "runtime/animation/Posing.h"

namespace skerry {

namespace {

/// How far through the stand-in's clip to be.
float borrowedTime(ClipTime time, Motion standIn)
{
    if (standIn == Motion::Idle && !repeats(time.motion))
        return 0;
    if (time.motion == Motion::Fall && standIn == Motion::Jump)
        return 0.6F;
    if (time.motion == Motion::Back || time.motion == Motion::Rise)
        return 1 - time.cycles;
    return standIn == Motion::Draw || standIn == Motion::Aim || standIn == Motion::AimRifle ? 1 : time.cycles;
}

} // namespace

Puppet::Puppet(std::shared_ptr<const Model> model, const LookTraits& look)
    : m_model(std::move(model)), m_look(look), m_clips(rig(), look.clips), m_anatomy(*m_model, rig(), look)
{}

bool Puppet::isFor(const Model& model, const LookTraits& look) const
{
    const auto bones = [](const LookTraits& one) {
        return std::tie(one.rightHandBone, one.leftHandBone, one.headBone, one.torsoBone);
    };
    const auto isSame = [](const ClipChoice& one, const ClipChoice& other) {
        return one.action == other.action && one.clip == other.clip;
    };
    return &model == m_model.get() && bones(look) == bones(m_look) &&
           std::ranges::equal(look.clips, m_look.clips, isSame);
}

void Puppet::pose(ClipTime time, Pose& pose) const
{
    time.cycles = repeats(time.motion) ? glm::fract(time.cycles) : std::clamp(time.cycles, 0.0F, 1.0F);
    const Motion standIn = m_clips.standInFor(time.motion);
    if (const Clip* clip = m_clips.clipOf(standIn))
        sampleClip(rig(), *clip, clip->duration * (standIn == time.motion ? time.cycles : borrowedTime(time, standIn)),
                   pose);
    else
        pose = rig().rest;
    if (standIn != time.motion)
        mime(*this, time, standIn, pose);
}

float Puppet::secondsOf(Motion action) const
{
    const Motion standIn = m_clips.standInFor(action);
    const Clip* clip = standIn == Motion::Idle && action != Motion::Idle ? nullptr : m_clips.clipOf(standIn);
    return clip ? std::max(clip->duration, 0.1F) : 0.8F;
}

glm::mat4 Puppet::socketOf(const Arm& arm, const Pose& pose) const
{
    return placeOf(rig(), pose, std::max(arm.hand, 0)) * arm.socket;
}

std::shared_ptr<const Puppet> PuppetStore::puppetFor(const std::shared_ptr<const Model>& model, const LookTraits& look)
{
    if (!model)
        return nullptr;
    const std::scoped_lock lock(m_mutex);
    for (const auto& puppet : m_puppets) {
        if (puppet->isFor(*model, look))
            return puppet;
    }
    if (constexpr size_t plenty = 32; m_puppets.size() >= plenty)
        std::erase_if(m_puppets, [](const auto& puppet) { return puppet.use_count() == 1; });
    return m_puppets.emplace_back(std::make_shared<const Puppet>(model, look));
}

} // namespace skerry
