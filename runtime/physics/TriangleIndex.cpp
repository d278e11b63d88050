#include "runtime/physics/TriangleIndex.h"

#include "runtime/physics/BulletTypes.h"

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>

#include <numeric>

namespace skerry {

namespace {

class TriangleCollector : public btTriangleCallback {
public:
    explicit TriangleCollector(std::vector<Triangle>& triangles) : m_triangles(triangles) {}

    void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override
    {
        m_triangles.push_back({fromBullet(corners[0]), fromBullet(corners[1]), fromBullet(corners[2])});
    }

private:
    std::vector<Triangle>& m_triangles;
};

struct NearestTriangle : btTriangleRaycastCallback {
    using btTriangleRaycastCallback::btTriangleRaycastCallback;

    btScalar reportHit(const btVector3& /*normal*/, btScalar fraction, int /*part*/, int index) override
    {
        found = index;
        return fraction;
    }

    std::optional<int> found;
};

std::vector<int> countingUpTo(size_t count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

} // namespace

struct TriangleIndex::Tree {
    explicit Tree(std::vector<Triangle> source)
        : triangles(std::move(source)), indices(countingUpTo(3 * triangles.size())),
          mesh(static_cast<int>(triangles.size()), indices.data(), 3 * sizeof(int), static_cast<int>(indices.size()),
               &triangles[0][0].x, sizeof(glm::vec3)),
          // A quantised node has 21 bits for its triangle.
          shape(&mesh, triangles.size() < (1U << 21U))
    {}

    std::vector<Triangle> triangles;
    std::vector<int> indices;
    btTriangleIndexVertexArray mesh;
    btBvhTriangleMeshShape shape;
};

TriangleIndex::TriangleIndex(std::vector<Triangle> triangles)
    : m_tree(triangles.empty() ? nullptr : std::make_unique<const Tree>(std::move(triangles)))
{}

TriangleIndex::~TriangleIndex() = default;

void TriangleIndex::collect(const Bounds& region, std::vector<Triangle>& triangles) const
{
    if (!m_tree)
        return;
    TriangleCollector collector(triangles);
    m_tree->shape.processAllTriangles(&collector, toBullet(region.min), toBullet(region.max));
}

std::optional<int> TriangleIndex::firstBetween(glm::vec3 from, glm::vec3 to) const
{
    if (!m_tree)
        return std::nullopt;
    NearestTriangle nearest(toBullet(from), toBullet(to));
    m_tree->shape.processAllTriangles(&nearest, toBullet(glm::min(from, to)), toBullet(glm::max(from, to)));
    return nearest.found;
}

} // namespace skerry
