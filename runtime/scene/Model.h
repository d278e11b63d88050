#pragma once

#include "runtime/animation/Rig.h"
#include "runtime/core/GeometrySource.h"
#include "runtime/draw/Frame.h"
#include "runtime/physics/TriangleIndex.h"
#include "runtime/scene/MaterialAsset.h"

namespace skerry {

/// An imported model, in metres with Y up.
class Model : public Asset {
public:
    static constexpr auto kind = "model";
    static constexpr int version = 3;

    /// All the triangles that share one material.
    struct PartData {
        QString slot; ///< The material's name in the source file, which outlasts a reimport as its number would not.
        FinishData finish;
        Mesh resting; ///< In the rest pose, with every node's transform applied.
        Mesh skinned; ///< As it was bound to the rig; empty if the model has no clips.

        void fields(auto& archive) { archive(slot, finish, resting, skinned); }
    };

    struct Data {
        std::vector<PartData> parts;
        std::vector<Texture> textures;
        Rig rig;
        std::vector<QString> nodeNames; ///< By rig index. Clips from other files find their nodes by these.
        std::vector<Triangle> collider; ///< Empty to collide with the parts themselves.
        Blocks::Int blocks = blocksAll.toInt();

        void fields(auto& archive) { archive(parts, textures, rig, nodeNames, collider, blocks); }
    };

    struct Part {
        QString slot;
        Finish finish;
        MeshHandle resting;
        MeshHandle skinned;
    };

    explicit Model(Data data);

    const Bounds& bounds() const { return m_bounds; }
    const Rig& rig() const { return m_rig; }
    const std::vector<QString>& nodeNames() const { return m_nodeNames; }
    const std::vector<Part>& parts() const { return m_parts; }
    const TriangleIndex& triangles() const { return *m_triangles; }
    int triangleCount() const { return m_triangleCount; }

    const TriangleIndex& collider() const { return m_collider ? *m_collider : *m_triangles; }
    Blocks blocks() const { return m_blocks; }

    /// Stands for the collider alone, so that a change of material bakes no navmesh.
    Hash colliderHash() const { return m_colliderHash; }

    /// The index of the part that a ray in the model's own space meets first.
    std::optional<size_t> partAt(const Ray& ray) const;

    void draw(Frame& frame, const Instance& instance) const;

    /// The model must have clips.
    void drawPosed(Frame& frame, Instance instance, const Pose& pose) const;
    /// The same, with the skinning matrices in the frame already, from `instance.firstBone`.
    void drawSkinned(Frame& frame, const Instance& instance) const;

private:
    std::vector<Part> m_parts;
    Rig m_rig;
    std::vector<QString> m_nodeNames;
    Bounds m_bounds;
    std::unique_ptr<const TriangleIndex> m_triangles;
    std::unique_ptr<const TriangleIndex> m_collider;
    Blocks m_blocks;
    Hash m_colliderHash{};
    int m_triangleCount = 0;
};

} // namespace skerry
