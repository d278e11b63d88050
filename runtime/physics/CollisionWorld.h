#pragma once

#include "runtime/core/GeometrySource.h"
#include "runtime/physics/Footing.h"

namespace skerry {

/// Upright, and placed by its lowest point.
struct Capsule {
    float radius = 0.35F;
    float height = 1.8F;

    void fields(auto& archive) { archive(radius, height); }
};

struct SweepHit {
    float fraction = 0; ///< Of the motion, at which the capsule touches.
    glm::vec3 point{};
    glm::vec3 normal{};  ///< Toward the capsule. On an edge it is not the normal of either face.
    float levelness = 0; ///< The cosine of the slope of the most level face that is touched.
};

/// Answers queries about a level's solid geometry. It holds no game state. Use it from one thread.
/// A query sees only the surfaces that block what it asks for.
class CollisionWorld {
public:
    explicit CollisionWorld(GeometrySources sources);
    ~CollisionWorld();

    const Bounds& bounds() const { return m_bounds; }

    std::optional<float> raycast(const Ray& ray, float reach, Block what = Block::Characters) const;
    bool isClearBetween(glm::vec3 from, glm::vec3 to, Block what = Block::Characters) const;

    std::optional<SweepHit> sweep(const Capsule& capsule, glm::vec3 from, glm::vec3 motion,
                                  Block what = Block::Characters) const;

    /// Of the ground within a step of the feet.
    Footing footingUnder(glm::vec3 feet) const;

    /// The move that frees the capsule from whatever it cuts into most deeply; zero if it is free.
    glm::vec3 wayOut(const Capsule& capsule, glm::vec3 position) const;

    /// Lifts a point that was placed inside or under the ground onto it. A point above ground stays.
    glm::vec3 unbury(glm::vec3 position) const;

private:
    bool facesUp(glm::vec3 point) const;
    struct Tree;

    struct RayHit {
        const GeometrySource* source;
        float distance;
    };

    std::optional<RayHit> firstHit(const Ray& ray, float reach, Block what) const;
    std::vector<const GeometrySource*> sourcesIn(const Bounds& region, Block what) const;
    std::vector<Triangle> trianglesNear(const Capsule& capsule, glm::vec3 from, glm::vec3 motion, Block what) const;

    GeometrySources m_sources;
    std::unique_ptr<Tree> m_tree;
    Bounds m_bounds;
};

} // namespace skerry
