#pragma once

#include "runtime/core/Bytes.h"

#include <vector>

namespace skerry {

struct NodePose {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    glm::mat4 matrix() const;
    void fields(auto& archive) { archive(translation, rotation, scale); }
};

/// One for each node of a rig, relative to the node's parent.
using Pose = std::vector<NodePose>;

template <typename T>
struct Track {
    std::vector<float> times; ///< Seconds, rising.
    std::vector<T> values;

    void fields(auto& archive) { archive(times, values); }
};

struct Channel {
    int node = 0;
    Track<glm::vec3> translation;
    Track<glm::quat> rotation;
    Track<glm::vec3> scale;

    void fields(auto& archive) { archive(node, translation, rotation, scale); }
};

struct Clip {
    QString name;
    float duration = 0;
    std::vector<Channel> channels;

    void fields(auto& archive) { archive(name, duration, channels); }
};

struct Bone {
    int node = 0;
    glm::mat4 inverseBind{1};

    void fields(auto& archive) { archive(node, inverseBind); }
};

/// The moving structure of a model.
struct Rig {
    std::vector<int> parents; ///< -1 for a root. A parent comes before its children.
    Pose rest;
    std::vector<Bone> bones;
    std::vector<Clip> clips;

    /// The clip with the shortest name that contains `word`, in any letter case.
    const Clip* findClip(const QString& word) const;

    /// Nodes that the clip does not move keep their rest pose. Outside its keys a clip holds still.
    Pose sample(const Clip& clip, float time) const;

    /// For each bone, the matrix from the mesh as it was bound to the posed model.
    std::vector<glm::mat4> skinningMatrices(const Pose& pose) const;

    void fields(auto& archive) { archive(parents, rest, bones, clips); }
};

Pose blendPoses(const Pose& from, const Pose& to, float amount);

} // namespace skerry
