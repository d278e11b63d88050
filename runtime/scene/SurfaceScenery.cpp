#include "runtime/scene/SurfaceScenery.h"

namespace skerry {

SurfaceScenery::SurfaceScenery(const Bounds& localBounds, Hash content, const glm::mat4& transform, bool isSolid)
    : m_transform(transform), m_localBounds(localBounds), m_bounds(localBounds.transformed(transform)),
      m_revision(hashOf(content, transform)), m_isSolid(isSolid)
{
    if (std::isnormal(glm::determinant(transform)))
        m_inverse = glm::inverse(transform);
}

Ray SurfaceScenery::toLocal(const Ray& ray) const
{
    const glm::mat4 inverse = m_inverse.value_or(glm::mat4(1));
    return {transformPoint(inverse, ray.origin), glm::normalize(glm::mat3(inverse) * ray.direction)};
}

void SurfaceScenery::collectTriangles(const Bounds& region, std::vector<Triangle>& triangles) const
{
    if (!region.overlaps(m_bounds))
        return;
    const Bounds shared{glm::max(region.min, m_bounds.min), glm::min(region.max, m_bounds.max)};
    const size_t first = triangles.size();
    collectLocalTriangles(m_inverse ? shared.grown(0.01F).transformed(*m_inverse) : m_localBounds, triangles);
    transformTriangles(std::span(triangles).subspan(first), m_transform);
}

} // namespace skerry
