#pragma once

#include "runtime/animation/Rig.h"

#include <span>

// Changes to a pose that are easier to say in the model's own space than in a node's.

namespace skerry {

/// Every node's place in the model, written over `matrices`.
void placeNodes(const Rig& rig, const Pose& pose, std::vector<glm::mat4>& matrices);

/// The skinning matrices that follow from those.
void placeBones(const Rig& rig, std::span<const glm::mat4> nodes, std::vector<glm::mat4>& matrices);

/// The place and the rotation of one node. A node of -1 stands for the model itself.
glm::mat4 placeOf(const Rig& rig, const Pose& pose, int node);
glm::quat rotationOf(const Rig& rig, const Pose& pose, int node);

/// Turns a node and all that hangs from it, about the model's axes. A node of -1 is left alone.
void turnNode(const Rig& rig, Pose& pose, int node, glm::quat turn);

/// For each node, whether it is `root` or hangs from it.
std::vector<bool> branchOf(const Rig& rig, int root);

/// As Rig::sample(), into a pose whose memory is used again.
void sampleClip(const Rig& rig, const Clip& clip, float time, Pose& pose);

/// Hides the jump from one clip to the next: it keeps the difference between them and lets that die away. So it can
/// be interrupted at any moment, needs only the new clip, and leaves alone the limbs on which both agree.
class Transition {
public:
    /// Makes the next apply() start from the pose that the last one gave.
    void begin(float seconds);

    void apply(Pose& pose, float elapsed);

private:
    Pose m_shown;
    Pose m_difference;
    float m_seconds = 1;
    float m_progress = 1;
    bool m_isBeginning = false;
};

} // namespace skerry
