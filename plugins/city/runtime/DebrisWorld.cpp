#include "plugins/city/runtime/DebrisWorld.h"

#include "runtime/physics/BulletTypes.h"
#include "runtime/physics/CharacterBody.h"

#include <btBulletDynamicsCommon.h>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace skerry::city {

/// Hands Bullet the level's triangles as they are now, so that rubble falls through fresh holes.
class LevelShape : public btConcaveShape {
public:
    // Bullet takes a shape of its "custom" type for a distance field.
    LevelShape() { m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE; }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low, const btVector3& high) const override
    {
        const Bounds region{fromBullet(low), fromBullet(high)};
        std::vector<Triangle> triangles;
        for (const auto& solid : solids) {
            if (solid->blocks().testFlag(Block::Shots) && solid->bounds().overlaps(region))
                solid->collectTriangles(region, triangles);
        }
        for (int index = 0; const Triangle& triangle : triangles) {
            std::array corners{toBullet(triangle[0]), toBullet(triangle[1]), toBullet(triangle[2])};
            callback->processTriangle(corners.data(), 0, index++);
        }
    }

    void getAabb(const btTransform& /*place*/, btVector3& low, btVector3& high) const override
    {
        high = btVector3(2e5F, 2e5F, 2e5F);
        low = -high;
    }

    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return m_scaling; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Level"; }

    GeometrySources solids;

private:
    btVector3 m_scaling{1, 1, 1};
};

namespace {

btDefaultCollisionConstructionInfo smallPools()
{
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 256;
    return info;
}

} // namespace

struct DebrisWorld::Bullet {
    struct Body {
        explicit Body(glm::vec3 size) : shape(toBullet(size / 2.0F)), body(1, nullptr, &shape) {}

        btBoxShape shape;
        btRigidBody body;
    };

    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    LevelShape levelShape;
    btRigidBody level{0, nullptr, &levelShape};
    std::map<BodyId, Body> bodies;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration}; ///< Last, to go first.
};

DebrisWorld::DebrisWorld() : m_bullet(std::make_unique<Bullet>())
{
    m_bullet->world.setGravity({0, -gravity, 0});
    m_bullet->level.setFriction(1);
    m_bullet->world.addRigidBody(&m_bullet->level);
}

DebrisWorld::~DebrisWorld() = default;

DebrisWorld::BodyId DebrisWorld::add(const glm::mat4& place, glm::vec3 size, glm::vec3 velocity, glm::vec3 spin)
{
    const BodyId id{++m_lastId};
    auto& [shape, body] = m_bullet->bodies.try_emplace(id, size).first->second;
    const float mass = 100 * size.x * size.y * size.z;
    btVector3 inertia;
    shape.calculateLocalInertia(mass, inertia);
    body.setMassProps(mass, inertia);
    btTransform transform;
    transform.setFromOpenGLMatrix(glm::value_ptr(place));
    body.setCenterOfMassTransform(transform);
    body.setLinearVelocity(toBullet(velocity));
    body.setAngularVelocity(toBullet(spin));
    body.setDamping(0.1F, 0.2F);
    const float thinnest = std::min({size.x, size.y, size.z});
    body.setCcdMotionThreshold(thinnest / 2);
    body.setCcdSweptSphereRadius(thinnest / 4);
    // Pieces start inside one another's boxes, so they only meet the level.
    m_bullet->world.addRigidBody(&body, btBroadphaseProxy::DebrisFilter, btBroadphaseProxy::StaticFilter);
    return id;
}

void DebrisWorld::remove(BodyId id)
{
    m_bullet->world.removeRigidBody(&m_bullet->bodies.at(id).body);
    m_bullet->bodies.erase(id);
}

void DebrisWorld::step(float seconds, const GeometrySources& solids)
{
    m_bullet->levelShape.solids = solids;
    const int steps = std::clamp(static_cast<int>(std::lround(seconds * 60)), 1, 4);
    for (int i = 0; i < steps; ++i)
        m_bullet->world.stepSimulation(std::min(seconds / static_cast<float>(steps), 0.025F), 0);
    m_bullet->levelShape.solids.clear();
}

glm::mat4 DebrisWorld::placeOf(BodyId id) const
{
    glm::mat4 place;
    m_bullet->bodies.at(id).body.getWorldTransform().getOpenGLMatrix(glm::value_ptr(place));
    return place;
}

glm::vec3 DebrisWorld::velocityOf(BodyId id) const
{
    return fromBullet(m_bullet->bodies.at(id).body.getLinearVelocity());
}

} // namespace skerry::city
