#include "runtime/animation/Rig.h"

#include "runtime/animation/Posing.h"

namespace skerry {

glm::mat4 NodePose::matrix() const
{
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {{axes[0] * scale.x, 0}, {axes[1] * scale.y, 0}, {axes[2] * scale.z, 0}, {translation, 1}};
}

const Clip* Rig::findClip(const QString& word) const
{
    const Clip* best = nullptr;
    for (const Clip& clip : clips) {
        if (clip.name.contains(word, Qt::CaseInsensitive) && (!best || clip.name.size() < best->name.size()))
            best = &clip;
    }
    return best;
}

Pose Rig::sample(const Clip& clip, float time) const
{
    Pose pose;
    sampleClip(*this, clip, time, pose);
    return pose;
}

std::vector<glm::mat4> Rig::skinningMatrices(const Pose& pose) const
{
    std::vector<glm::mat4> nodes;
    placeNodes(*this, pose, nodes);
    std::vector<glm::mat4> matrices;
    placeBones(*this, nodes, matrices);
    return matrices;
}

} // namespace skerry
