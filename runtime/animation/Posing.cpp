#include "runtime/animation/Posing.h"

#include <algorithm>
#include <bit>

namespace skerry {

namespace {

using Lanes = float __attribute__((vector_size(16)));

/// `outer * inner`. GLM's product goes one number at a time, and was a third of the cost of a crowd.
glm::mat4 composed(const glm::mat4& outer, const glm::mat4& inner)
{
    const auto columns = std::bit_cast<std::array<Lanes, 4>>(outer);
    const auto mixed = [&](const glm::vec4& by) {
        return columns[0] * by.x + columns[1] * by.y + columns[2] * by.z + columns[3] * by.w;
    };
    return std::bit_cast<glm::mat4>(std::array{mixed(inner[0]), mixed(inner[1]), mixed(inner[2]), mixed(inner[3])});
}

glm::vec3 between(const glm::vec3& from, const glm::vec3& to, float amount)
{
    return glm::mix(from, to, amount);
}

/// Cheaper than a slerp, and within a degree of it for keys up to a quarter turn apart.
glm::quat between(const glm::quat& from, const glm::quat& to, float amount)
{
    const float nearness = glm::dot(from, to);
    if (std::abs(nearness) < 0.7F)
        return glm::slerp(from, to, amount);
    const Lanes sum =
        std::bit_cast<Lanes>(from) * (1 - amount) + std::bit_cast<Lanes>(to) * std::copysign(amount, nearness);
    const Lanes squares = sum * sum;
    return std::bit_cast<glm::quat>(sum / std::sqrt(squares[0] + squares[1] + squares[2] + squares[3]));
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
    value = between(track.values[next - 1], track.values[next], amount);
}

} // namespace

void placeNodes(const Rig& rig, const Pose& pose, std::vector<glm::mat4>& matrices)
{
    matrices.resize(pose.size());
    for (size_t node = 0; node < pose.size(); ++node)
        matrices[node] =
            rig.parents[node] < 0 ? pose[node].matrix() : composed(matrices[rig.parents[node]], pose[node].matrix());
}

void placeBones(const Rig& rig, std::span<const glm::mat4> nodes, std::vector<glm::mat4>& matrices)
{
    matrices.resize(rig.bones.size());
    for (size_t bone = 0; bone < rig.bones.size(); ++bone)
        matrices[bone] = composed(nodes[rig.bones[bone].node], rig.bones[bone].inverseBind);
}

glm::mat4 placeOf(const Rig& rig, const Pose& pose, int node)
{
    glm::mat4 place(1);
    for (; node >= 0; node = rig.parents[node])
        place = composed(pose[node].matrix(), place);
    return place;
}

glm::quat rotationOf(const Rig& rig, const Pose& pose, int node)
{
    glm::quat rotation(1, 0, 0, 0);
    for (; node >= 0; node = rig.parents[node])
        rotation = pose[node].rotation * rotation;
    return rotation;
}

void turnNode(const Rig& rig, Pose& pose, int node, glm::quat turn)
{
    if (node < 0)
        return;
    const glm::quat parent = rotationOf(rig, pose, rig.parents[node]);
    pose[node].rotation = glm::normalize(glm::conjugate(parent) * turn * parent * pose[node].rotation);
}

std::vector<bool> branchOf(const Rig& rig, int root)
{
    std::vector<bool> isInside(rig.parents.size());
    for (int node = 0; node < std::ssize(isInside); ++node)
        isInside[node] = node == root || (rig.parents[node] >= 0 && isInside[rig.parents[node]]);
    return isInside;
}

void sampleClip(const Rig& rig, const Clip& clip, float time, Pose& pose)
{
    pose = rig.rest;
    for (const Channel& channel : clip.channels) {
        NodePose& node = pose[channel.node];
        sampleTrack(channel.translation, time, node.translation);
        sampleTrack(channel.rotation, time, node.rotation);
        sampleTrack(channel.scale, time, node.scale);
    }
}

Pose blendPoses(const Pose& from, const Pose& to, float amount)
{
    Pose pose(to.size());
    for (size_t node = 0; node < pose.size(); ++node) {
        pose[node] = {between(from[node].translation, to[node].translation, amount),
                      between(from[node].rotation, to[node].rotation, amount),
                      between(from[node].scale, to[node].scale, amount)};
    }
    return pose;
}

void Transition::begin(float seconds)
{
    m_seconds = seconds;
    m_isBeginning = true;
}

void Transition::apply(Pose& pose, float elapsed)
{
    if (std::exchange(m_isBeginning, false) && m_shown.size() == pose.size()) {
        m_progress = 0;
        m_difference.resize(pose.size());
        for (size_t node = 0; node < pose.size(); ++node) {
            m_difference[node] = {m_shown[node].translation - pose[node].translation,
                                  m_shown[node].rotation * glm::conjugate(pose[node].rotation),
                                  m_shown[node].scale - pose[node].scale};
        }
    }
    m_progress += elapsed / m_seconds;
    if (m_progress < 1 && m_difference.size() == pose.size()) {
        const float left = glm::smoothstep(0.0F, 1.0F, 1 - m_progress);
        for (size_t node = 0; node < pose.size(); ++node) {
            pose[node].translation += m_difference[node].translation * left;
            pose[node].rotation =
                between(glm::quat(1, 0, 0, 0), m_difference[node].rotation, left) * pose[node].rotation;
            pose[node].scale += m_difference[node].scale * left;
        }
    }
    m_shown = pose;
}

} // namespace skerry
