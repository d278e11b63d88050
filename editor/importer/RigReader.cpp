#include "editor/importer/RigReader.h"

#include <span>

namespace skerry {

namespace {

/// Assimp 5.2 converts Collada's axes and units, but leaves FBX as it is and describes it in metadata.
aiMatrix4x4 toMetresAndYUp(const aiScene& scene)
{
    const aiMetadata* metadata = scene.mMetaData;
    float singleUnit = 0;
    double doubleUnit = 0;
    if (!metadata || !(metadata->Get("UnitScaleFactor", singleUnit) || metadata->Get("UnitScaleFactor", doubleUnit)))
        return {};
    const float metres = std::max(singleUnit, static_cast<float>(doubleUnit)) / 100;

    aiMatrix4x4 matrix(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    const std::array<std::string, 3> axes{"CoordAxis", "UpAxis", "FrontAxis"};
    for (int row = 0; row < 3; ++row) {
        int axis = row;
        int sign = 1;
        metadata->Get(axes[row], axis);
        metadata->Get(axes[row] + "Sign", sign);
        matrix[row][std::clamp(axis, 0, 2)] = metres * static_cast<float>(sign);
    }
    return matrix;
}

template <typename Key, typename T>
void readTrack(std::span<Key> keys, double ticksPerSecond, Track<T>& track)
{
    for (const Key& key : keys) {
        const auto time = static_cast<float>(key.mTime / ticksPerSecond);
        if (std::isfinite(time) && (track.times.empty() || time > track.times.back())) {
            track.times.push_back(time);
            track.values.push_back(fromAssimp(key.mValue));
        }
    }
}

} // namespace

RigReader::RigReader(const aiScene& scene, const glm::mat4& correction)
{
    addNode(nullptr, -1, toAssimp(correction) * toMetresAndYUp(scene));
    addNode(scene.mRootNode, 0, scene.mRootNode->mTransformation);
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations))
        addClip(*animation);
}

void RigReader::addNode(const aiNode* node, int parent, const aiMatrix4x4& transform)
{
    const auto index = static_cast<int>(m_nodes.size());
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D translation;
    transform.Decompose(scale, rotation, translation);
    m_nodes.push_back(node);
    m_rig.parents.push_back(parent);
    m_rig.rest.push_back({fromAssimp(translation), fromAssimp(rotation), fromAssimp(scale)});
    m_restingNodes.push_back(parent < 0 ? fromAssimp(transform) : m_restingNodes[parent] * fromAssimp(transform));
    if (!node)
        return;
    m_indexByName.insert(fromAssimp(node->mName), index);
    for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
        addNode(child, index, child->mTransformation);
}

void RigReader::addClip(const aiAnimation& animation)
{
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
    Clip clip{fromAssimp(animation.mName), static_cast<float>(animation.mDuration / rate), {}};
    for (const aiNodeAnim* source : std::span(animation.mChannels, animation.mNumChannels)) {
        if (indexOf(source->mNodeName) == 0)
            continue;
        Channel& channel = clip.channels.emplace_back();
        channel.node = indexOf(source->mNodeName);
        readTrack(std::span(source->mPositionKeys, source->mNumPositionKeys), rate, channel.translation);
        readTrack(std::span(source->mRotationKeys, source->mNumRotationKeys), rate, channel.rotation);
        readTrack(std::span(source->mScalingKeys, source->mNumScalingKeys), rate, channel.scale);
    }
    m_rig.clips.push_back(std::move(clip));
}

int RigReader::bone(int node, const glm::mat4& inverseBind)
{
    const QByteArray key = toBytes(node, inverseBind);
    if (!m_boneIndex.contains(key)) {
        m_boneIndex.insert(key, static_cast<int>(m_rig.bones.size()));
        m_rig.bones.push_back({node, inverseBind});
    }
    return m_boneIndex.value(key);
}

glm::mat4 RigReader::restingMatrix(int bone) const
{
    return m_restingNodes[m_rig.bones[bone].node] * m_rig.bones[bone].inverseBind;
}

} // namespace skerry
