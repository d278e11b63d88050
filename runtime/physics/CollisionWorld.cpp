#include "runtime/physics/CollisionWorld.h"

#include "runtime/physics/BulletTypes.h"
#include "runtime/physics/Carrier.h"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btContinuousConvexCollision.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>

namespace skerry {

namespace {

btDbvtVolume volumeOf(const Bounds& bounds)
{
    return btDbvtVolume::FromMM(toBullet(bounds.min), toBullet(bounds.max));
}

btTransform placedAt(glm::vec3 position)
{
    return btTransform(btMatrix3x3::getIdentity(), toBullet(position));
}

glm::vec3 centerOf(const Capsule& capsule, glm::vec3 position)
{
    return position + up * (capsule.height / 2);
}

btCapsuleShape shapeOf(const Capsule& capsule)
{
    return {capsule.radius, std::max(0.0F, capsule.height - 2 * capsule.radius)};
}

btTriangleShape shapeOf(const Triangle& triangle)
{
    btTriangleShape shape(toBullet(triangle[0]), toBullet(triangle[1]), toBullet(triangle[2]));
    shape.setMargin(0);
    return shape;
}

glm::vec3 normalOf(const Triangle& triangle)
{
    return directionOf(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
}

/// Bullet's float GJK is only exact to the millimetre on small triangles, so large ones are halved where they matter.
void keepPiecesIn(const Bounds& region, Triangle triangle, std::vector<Triangle>& pieces)
{
    Bounds bounds;
    for (const glm::vec3& corner : triangle)
        bounds.add(corner);
    if (!bounds.overlaps(region))
        return;
    const glm::vec3 normal = normalOf(triangle);
    if (normal == glm::vec3(0) || std::abs(glm::dot(normal, region.center() - triangle[0])) >
                                      glm::dot(glm::abs(normal), region.size()) / 2 + 0.01F)
        return;

    const auto edge = [&](int from) { return glm::distance(triangle[from], triangle[(from + 1) % 3]); };
    const int longest = std::ranges::max({0, 1, 2}, {}, edge);
    constexpr float longestEdge = 8;
    if (edge(longest) <= longestEdge) {
        pieces.push_back(triangle);
        return;
    }
    std::ranges::rotate(triangle, triangle.begin() + longest);
    const glm::vec3 middle = (triangle[0] + triangle[1]) * 0.5F;
    keepPiecesIn(region, {triangle[0], middle, triangle[2]}, pieces);
    keepPiecesIn(region, {middle, triangle[1], triangle[2]}, pieces);
}

struct LeafCollector : btDbvt::ICollide {
    std::vector<int> leaves;

    using ICollide::Process;
    void Process(const btDbvtNode* leaf) override { leaves.push_back(leaf->dataAsInt); }
};

} // namespace

struct CollisionWorld::Tree : btDbvt {
    std::vector<btDbvtNode*> leaves;
};

CollisionWorld::CollisionWorld(GeometrySources sources)
    : m_sources(std::move(sources)), m_tree(std::make_unique<Tree>())
{
    for (size_t i = 0; i < m_sources.size(); ++i) {
        const Bounds bounds = m_sources[i]->bounds();
        m_tree->leaves.emplace_back(m_tree->insert(volumeOf(bounds), nullptr))->dataAsInt = static_cast<int>(i);
        m_bounds.add(bounds);
        if (dynamic_cast<const CarrierSource*>(m_sources[i].get()))
            m_carriers.push_back(i);
        if (const auto hazard = m_sources[i]->hazard())
            m_hazards.push_back(*hazard);
    }
}

bool CollisionWorld::isDeadly(glm::vec3 feet) const
{
    constexpr float abyssDepth = 30;
    return feet.y <= (m_bounds.isEmpty() ? 0 : m_bounds.min.y) - abyssDepth ||
           std::ranges::any_of(m_hazards, [&](const Hazard& hazard) { return hazard.kills(feet); });
}

void CollisionWorld::replace(const GeometrySource& old, std::shared_ptr<const GeometrySource> source)
{
    const auto index = static_cast<size_t>(
        std::ranges::find_if(m_sources, [&](const auto& one) { return one.get() == &old; }) - m_sources.begin());
    btDbvtVolume volume = volumeOf(source->bounds());
    m_tree->update(m_tree->leaves.at(index), volume);
    m_bounds = {fromBullet(m_tree->m_root->volume.Mins()), fromBullet(m_tree->m_root->volume.Maxs())};
    std::erase(m_carriers, index);
    if (dynamic_cast<const CarrierSource*>(source.get()))
        m_carriers.insert(std::ranges::lower_bound(m_carriers, index), index);
    m_sources[index] = std::move(source);
}

glm::vec3 CollisionWorld::normalAt(const Ray& ray, float distance, Block what) const
{
    const Bounds region = Bounds{ray.at(distance), ray.at(distance)}.grown(0.02F);
    std::vector<Triangle> triangles;
    for (const GeometrySource* source : sourcesIn(region, what))
        source->collectTriangles(region, triangles);
    for (const Triangle& triangle : triangles) {
        if (std::abs(intersect(ray, triangle).value_or(-1) - distance) < 0.01F)
            return glm::faceforward(normalOf(triangle), ray.direction, normalOf(triangle));
    }
    return -ray.direction;
}

glm::vec3 CollisionWorld::carriedMotion(const Capsule& capsule, glm::vec3 feet) const
{
    for (const size_t index : m_carriers) {
        const GeometrySource& source = *m_sources[index];
        if (source.bounds().distanceTo(feet) > capsule.radius + 1)
            continue;
        const glm::vec3 motion = dynamic_cast<const CarrierSource&>(source).latestMotion();
        // The rim too, since a capsule rests on an edge with its middle beyond it.
        const float rim = capsule.radius * 0.9F;
        for (const glm::vec3 offset : {glm::vec3(0), {rim, 0, 0}, {-rim, 0, 0}, {0, 0, rim}, {0, 0, -rim}}) {
            if (source.raycast({feet + motion + offset + up * capsule.radius, -up}, capsule.radius + 0.05F))
                return motion;
        }
    }
    return {};
}

CollisionWorld::~CollisionWorld() = default;

std::vector<const GeometrySource*> CollisionWorld::sourcesIn(const Bounds& region, Block what) const
{
    LeafCollector collector;
    m_tree->collideTV(m_tree->m_root, volumeOf(region), collector);
    // Ties are broken by id, never by the shape of the tree.
    std::ranges::sort(collector.leaves);
    std::vector<const GeometrySource*> sources;
    sources.reserve(collector.leaves.size());
    for (const int leaf : collector.leaves) {
        if (m_sources[leaf]->blocks().testFlag(what))
            sources.push_back(m_sources[leaf].get());
    }
    return sources;
}

/// Relative to the capsule's centre, which keeps precision far from the origin.
std::vector<Triangle> CollisionWorld::trianglesNear(const Capsule& capsule, glm::vec3 from, glm::vec3 motion,
                                                    Block what) const
{
    const glm::vec3 center = centerOf(capsule, from);
    const glm::vec3 reach =
        glm::vec3(capsule.radius, std::max(capsule.radius, capsule.height / 2), capsule.radius) + 0.005F;
    const Bounds local{glm::min(motion, 0.0F) - reach, glm::max(motion, 0.0F) + reach};
    const Bounds region{local.min + center, local.max + center};

    std::vector<Triangle> triangles;
    for (const GeometrySource* source : sourcesIn(region, what))
        source->collectTriangles(region, triangles);
    std::vector<Triangle> pieces;
    for (const Triangle& triangle : triangles)
        keepPiecesIn(local, {triangle[0] - center, triangle[1] - center, triangle[2] - center}, pieces);
    return pieces;
}

std::optional<CollisionWorld::RayHit> CollisionWorld::firstHit(const Ray& ray, float reach, Block what) const
{
    Bounds region;
    region.add(ray.origin);
    region.add(ray.at(reach));
    std::optional<RayHit> nearest;
    for (const GeometrySource* source : sourcesIn(region, what)) {
        if (const auto distance = source->raycast(ray, nearest ? nearest->distance : reach))
            nearest = {source, *distance};
    }
    return nearest;
}

std::optional<float> CollisionWorld::raycast(const Ray& ray, float reach, Block what) const
{
    const auto hit = firstHit(ray, reach, what);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

Footing CollisionWorld::footingUnder(glm::vec3 feet) const
{
    constexpr float reach = 0.5F;
    const Ray down{feet + up * reach, -up};
    const auto hit = firstHit(down, 2 * reach, Block::Characters);
    const auto* ground = hit ? dynamic_cast<const FootingSource*>(hit->source) : nullptr;
    return ground ? ground->footingAt(down) : Footing::Plain;
}

bool CollisionWorld::isClearBetween(glm::vec3 from, glm::vec3 to, Block what) const
{
    return from == to || !raycast({from, directionOf(to - from)}, glm::distance(from, to), what);
}

std::optional<SweepHit> CollisionWorld::sweep(const Capsule& capsule, glm::vec3 from, glm::vec3 motion,
                                              Block what) const
{
    const btCapsuleShape moving = shapeOf(capsule);
    const btTransform origin = placedAt({});
    const float length = glm::length(motion);
    std::optional<SweepHit> first;
    for (const Triangle& triangle : trianglesNear(capsule, from, motion, what)) {
        const btTriangleShape obstacle = shapeOf(triangle);
        btVoronoiSimplexSolver simplex;
        btGjkEpaPenetrationDepthSolver penetration;
        btConvexCast::CastResult cast;
        if (!btContinuousConvexCollision(&moving, &obstacle, &simplex, &penetration)
                 .calcTimeOfImpact(origin, placedAt(motion), origin, origin, cast))
            continue;

        SweepHit hit{cast.m_fraction, centerOf(capsule, from) + fromBullet(cast.m_hitPoint),
                     directionOf(fromBullet(cast.m_normal)), std::abs(normalOf(triangle).y)};
        // Faces that meet in an edge are touched together, as the tread and the riser of a step are.
        constexpr float together = 0.004F;
        if (first && std::abs(hit.fraction - first->fraction) * length < together)
            hit.levelness = first->levelness = std::max(hit.levelness, first->levelness);
        if (!first || hit.fraction < first->fraction)
            first = hit;
    }
    return first;
}

glm::vec3 CollisionWorld::wayOut(const Capsule& capsule, glm::vec3 position) const
{
    const btCapsuleShape shape = shapeOf(capsule);
    const btTransform origin = placedAt({});
    glm::vec3 way{0};
    float deepest = 0;
    for (const Triangle& triangle : trianglesNear(capsule, position, {}, Block::Characters)) {
        const btTriangleShape obstacle = shapeOf(triangle);
        btVoronoiSimplexSolver simplex;
        btGjkEpaPenetrationDepthSolver penetration;
        btGjkPairDetector::ClosestPointInput input;
        input.m_transformA = input.m_transformB = origin;
        btPointCollector contact;
        btGjkPairDetector(&shape, &obstacle, &simplex, &penetration).getClosestPoints(input, contact, nullptr);
        if (contact.m_hasResult && -contact.m_distance > deepest) {
            deepest = -contact.m_distance;
            way = fromBullet(contact.m_normalOnBInWorld) * (deepest + 0.002F);
        }
    }
    return way;
}

glm::vec3 CollisionWorld::unbury(glm::vec3 position) const
{
    if (m_bounds.isEmpty())
        return position;
    constexpr float kneeHeight = 0.6F;
    const glm::vec3 knee = position + up * kneeHeight;
    const float reach = m_bounds.distanceTo(knee) + m_bounds.size().y + 1;
    const auto below = raycast({knee, -up}, reach);
    if (below && facesUp(knee - up * *below))
        return *below < kneeHeight ? knee - up * *below : position;

    // Inside a solid, or under everything: up to the first surface that is a top.
    constexpr int mostLayers = 16;
    glm::vec3 point = knee;
    for (int layer = 0; layer < mostLayers; ++layer) {
        const Ray ray{point + up * 0.002F, up};
        const auto above = raycast(ray, reach);
        if (!above)
            break;
        point = ray.at(*above);
        if (facesUp(point))
            return point;
    }
    return position;
}

bool CollisionWorld::facesUp(glm::vec3 point) const
{
    const Ray probe{point + up * 0.01F, -up};
    const Bounds region = Bounds{point, point}.grown(0.01F);
    std::vector<Triangle> triangles;
    for (const GeometrySource* source : sourcesIn(region, Block::Characters))
        source->collectTriangles(region, triangles);
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
        return normalOf(triangle).y > 0 && intersect(probe, triangle).value_or(1) < 0.02F;
    });
}

} // namespace skerry
