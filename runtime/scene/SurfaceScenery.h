#pragma once

#include "runtime/scene/Scenery.h"

namespace skerry {

/// Scenery whose triangles are kept in a space of their own, and placed by a transform.
class SurfaceScenery : public Scenery, public GeometrySource {
public:
    /// `content` stands for the triangles before they are placed.
    SurfaceScenery(const Bounds& localBounds, Hash content, const glm::mat4& transform, bool isSolid);

    const GeometrySource* surface() const final { return m_bounds.isEmpty() ? nullptr : this; }
    bool isSolid() const final { return m_isSolid; }

    Bounds bounds() const final { return m_bounds; }
    Hash revision(const Bounds& /*region*/) const override { return m_revision; }
    void collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const final;

protected:
    const glm::mat4& transform() const { return m_transform; }
    Ray toLocal(const Ray& ray) const;

    virtual void collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const = 0;

private:
    glm::mat4 m_transform;
    std::optional<glm::mat4> m_inverse; ///< A scale of zero has none.
    Bounds m_localBounds;
    Bounds m_bounds;
    Hash m_revision;
    bool m_isSolid;
};

} // namespace skerry
