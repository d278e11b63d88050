#pragma once

#include "plugins/animation/runtime/Acting.h"
#include "plugins/animation/runtime/Puppet.h"
#include "runtime/animation/Posing.h"

namespace skerry {

/// Turns what one character does into poses, smoothly from each to the next.
class Performer {
public:
    /// With an `elapsed` of a second or more, it takes up the pose at once.
    void act(const Puppet& puppet, const Acting& acting, float elapsed);

    const Pose& pose() const { return m_pose; }
    /// From a weapon's space, in metres, to the puppet's.
    const glm::mat4& weapon() const { return m_weapon; }

    /// Draws the body. `instance` places the puppet's space.
    void draw(const Puppet& puppet, Frame& frame, Instance instance) const;

private:
    void layer(const Puppet& puppet, const Acting& acting);
    void face(const Puppet& puppet, const Acting& acting, float elapsed);
    void placeWeapon(const Puppet& puppet, const Acting& acting);

    Pose m_pose;
    Pose m_layer;
    std::vector<glm::mat4> m_nodes;
    std::vector<glm::mat4> m_skinning;
    glm::mat4 m_weapon{1};

    Transition m_transition;
    std::tuple<Motion, std::optional<Motion>, Hold> m_playing{};
    glm::vec2 m_gaze{}; ///< Yaw and pitch.
    glm::vec2 m_aim{};
    float m_aimWeight = 0;
    float m_veer = 0;
};

} // namespace skerry
