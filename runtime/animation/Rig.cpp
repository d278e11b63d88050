#include "runtime/animation/Rig.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace skerry {

namespace {

glm::vec3 interpolate(glm::vec3 from, glm::vec3 to, float amount)
{
    return glm::mix(from, to, amount);
}

glm::quat interpolate(glm::quat from, glm::quat to, float amount)
{
    return glm::normalize(glm::slerp(from, to, amount));
}

template <typename T>
void sampleTrack(const Track<T>& track, float time, T& value)
{
    if (track.times.empty())
        return;
    const auto next = static_cast<size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
    if (next == 0 || next == track.times.size()) {
        value = next == 0 ? track.values.front() : track.values.back();
        return;
    }
    const float amount = (time - track.times[next - 1]) / (track.times[next] - track.times[next - 1]);
    value = interpolate(track.values[next - 1], track.values[next], amount);
}

} // namespace

glm::mat4 NodePose::matrix() const
{
    return glm::scale(glm::translate(glm::mat4(1), translation) * glm::mat4_cast(rotation), scale);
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
    Pose pose = rest;
    for (const Channel& channel : clip.channels) {
        NodePose& node = pose[channel.node];
        sampleTrack(channel.translation, time, node.translation);
        sampleTrack(channel.rotation, time, node.rotation);
        sampleTrack(channel.scale, time, node.scale);
    }
    return pose;
}

std::vector<glm::mat4> Rig::skinningMatrices(const Pose& pose) const
{
    std::vector<glm::mat4> nodes(pose.size());
    for (size_t node = 0; node < pose.size(); ++node)
        nodes[node] = parents[node] < 0 ? pose[node].matrix() : nodes[parents[node]] * pose[node].matrix();

    std::vector<glm::mat4> matrices;
    matrices.reserve(bones.size());
    for (const Bone& bone : bones)
        matrices.push_back(nodes[bone.node] * bone.inverseBind);
    return matrices;
}

Pose blendPoses(const Pose& from, const Pose& to, float amount)
{
    Pose pose(to.size());
    for (size_t node = 0; node < pose.size(); ++node) {
        pose[node] = {interpolate(from[node].translation, to[node].translation, amount),
                      interpolate(from[node].rotation, to[node].rotation, amount),
                      interpolate(from[node].scale, to[node].scale, amount)};
    }
    return pose;
}

} // namespace skerry
