#pragma once

#include "editor/importer/AssimpTypes.h"
#include "runtime/animation/Rig.h"

#include <QHash>

namespace skerry {

/// A scene's nodes as a rig, under one more node that brings them to metres and Y up.
class RigReader {
public:
    RigReader(const aiScene& scene, const glm::mat4& correction);

    /// By rig index; the first is the added root, and null.
    const std::vector<const aiNode*>& nodes() const { return m_nodes; }

    int indexOf(const aiString& name) const { return m_indexByName.value(fromAssimp(name)); }

    /// The index of a bone, which is added if it is new.
    int bone(int node, const glm::mat4& inverseBind);
    glm::mat4 restingMatrix(int bone) const;

    const Rig& rig() const { return m_rig; }

private:
    void addNode(const aiNode* node, int parent, const aiMatrix4x4& transform);
    void addClip(const aiAnimation& animation);

    Rig m_rig;
    std::vector<const aiNode*> m_nodes;
    std::vector<glm::mat4> m_restingNodes;
    QHash<QString, int> m_indexByName;
    QHash<QByteArray, int> m_boneIndex;
};

} // namespace skerry
