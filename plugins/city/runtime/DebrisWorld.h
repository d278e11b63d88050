#pragma once

#include "runtime/core/GeometrySource.h"

namespace skerry::city {

/// Rigid boxes that fall onto a level's solids. It is a Bullet world of its own, and nothing in the game feels it.
class DebrisWorld {
public:
    enum class BodyId : uint32_t {};

    DebrisWorld();
    ~DebrisWorld();

    /// `place` has no scale.
    BodyId add(const glm::mat4& place, glm::vec3 size, glm::vec3 velocity, glm::vec3 spin);
    void remove(BodyId id);
    void step(float seconds, const GeometrySources& solids);

    glm::mat4 placeOf(BodyId id) const;
    glm::vec3 velocityOf(BodyId id) const;

private:
    struct Bullet;

    std::unique_ptr<Bullet> m_bullet;
    uint32_t m_lastId = 0;
};

} // namespace skerry::city
