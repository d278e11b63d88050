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

    /// The new source takes the old one's place in the order.
    void replace(const GeometrySource& old, std::shared_ptr<const GeometrySource> source);

    /// Of the surface at a point that a ray has hit, on the ray's side.
    glm::vec3 normalAt(const Ray& ray, float distance, Block what) const;

    /// How far whatever is under the feet has just moved.
    glm::vec3 carriedMotion(const Capsule& capsule, glm::vec3 feet) const;

    std::optional<float> raycast(const Ray& ray, float reach, Block what = Block::Characters) const;
    bool isClearBetween(glm::vec3 from, glm::vec3 to, Block what = Block::Characters) const;

    std::optional<SweepHit> sweep(const Capsule& capsule, glm::vec3 from, glm::vec3 motion,
                                  Block what = Block::Characters) const;

    /// In deep water, or fallen off the world.
    bool isDeadly(glm::vec3 feet) const;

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
    std::vector<size_t> m_carriers;
    std::vector<Hazard> m_hazards;
    std::unique_ptr<Tree> m_tree;
    Bounds m_bounds;
};

} // namespace skerry
