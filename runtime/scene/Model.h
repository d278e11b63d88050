#pragma once

#include "runtime/animation/Rig.h"
#include "runtime/draw/Frame.h"
#include "runtime/physics/TriangleIndex.h"
#include "runtime/scene/Asset.h"

namespace skerry {

/// An imported model, in metres with Y up.
class Model : public Asset {
public:
    static constexpr auto kind = "model";
    static constexpr int version = 1;

    /// All the triangles that share one material.
    struct PartData {
        glm::vec4 color{1};
        glm::vec3 glow{0};
        bool doubleSided = false;
        bool cutOut = false;
        int texture = -1;
        Mesh resting; ///< In the rest pose, with every node's transform applied.
        Mesh skinned; ///< As it was bound to the rig; empty if the model has no clips.

        void fields(auto& archive) { archive(color, glow, doubleSided, cutOut, texture, resting, skinned); }
    };

    struct Data {
        std::vector<PartData> parts;
        std::vector<Texture> textures;
        Rig rig;

        void fields(auto& archive) { archive(parts, textures, rig); }
    };

    explicit Model(Data data);

    const Bounds& bounds() const { return m_bounds; }
    const Rig& rig() const { return m_rig; }
    const TriangleIndex& triangles() const { return *m_triangles; }
    int triangleCount() const { return m_triangleCount; }

    void draw(Frame& frame, const Instance& instance) const;

    /// The model must have clips.
    void drawPosed(Frame& frame, Instance instance, const Pose& pose) const;

private:
    struct Part {
        MaterialHandle material;
        MeshHandle resting;
        MeshHandle skinned;
    };

    std::vector<Part> m_parts;
    Rig m_rig;
    Bounds m_bounds;
    std::unique_ptr<const TriangleIndex> m_triangles;
    int m_triangleCount = 0;
};

} // namespace skerry
