#pragma once

#include "plugins/rules/runtime/RuleZone.h"
#include "runtime/physics/Carrier.h"
#include "runtime/scene/SurfaceScenery.h"

namespace skerry {

/// How a gate or a platform looks: a model stretched over its box, or else a plain mesh.
struct SlabLook {
    AssetPath model;
    glm::vec3 tint{1};

    void draw(Frame& frame, const AssetStore& assets, const glm::mat4& box) const;
};

/// The solid box of a gate or a platform at one moment.
class Slab : public SurfaceScenery, public CarrierSource {
public:
    /// `box` is as RuleZone::transform() gives it. In play a presenter draws the slab, between ticks.
    Slab(const glm::mat4& box, Blocks blocks, glm::vec3 motion = {});

    /// For the editor, where it draws itself.
    static std::shared_ptr<const Slab> shown(const glm::mat4& box, Blocks blocks, const SlabLook& look,
                                             const AssetStore& assets);

    void draw(Frame& frame) const override;
    Blocks blocks() const override { return m_blocks; }
    glm::vec3 latestMotion() const override { return m_motion; }

protected:
    void collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const override;

private:
    Blocks m_blocks;
    glm::vec3 m_motion;
    std::function<void(Frame&)> m_draw;
};

/// What a moving slab stands in the way of. It is left out of the navmesh, which could not keep up.
inline const Blocks blocksAllButPaths = blocksAll & ~Blocks(Block::Paths);

glm::mat4 shifted(glm::mat4 transform, glm::vec3 offset);

/// A metre each way, with the origin in the middle of its base.
const MeshHandle& unitBoxMesh();

} // namespace skerry
